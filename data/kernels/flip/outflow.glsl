// What leaves a cell through its faces, where liquid and solid each move their own share. In m/s.

// On the lower faces of `cell`, from two opposite corners of each.
vec3 solidFlow(ivec3 cell) {
#if OBSTACLES
    if (inBox(cell)) {
        const ivec3 apart = ivec3(1, boxCells.x + 1, (boxCells.x + 1) * (boxCells.y + 1));
        int corner = flatten(cell, boxCells + 1);
        ivec3 opposite = corner + apart.yxx + apart.zzy;
        vec3 there = vec3(obstaclesOf[opposite.x].x, obstaclesOf[opposite.y].y, obstaclesOf[opposite.z].z);
        return 0.5 * (obstaclesOf[corner].xyz + there) * vec3(innerFaces(cell));
    }
#endif
    return vec3(0.0);
}

float outflow(int index, vec3 lower, vec3 upper) {
    ivec3 cell = cellOfIndex(index);
    vec3 solidUpper = vec3(solidFlow(cell + ivec3(1, 0, 0)).x, solidFlow(cell + ivec3(0, 1, 0)).y,
                           solidFlow(cell + ivec3(0, 0, 1)).z);
    return total(mix(solidUpper, upper, upperFaces(openingsOf, index)) - mix(solidFlow(cell), lower, openingsOf[index].xyz));
}

float outflowBeforePressure(int index) {
    return outflow(index, carriedOf[index].xyz + fall, upperFaces(carriedOf, index) + fall);
}

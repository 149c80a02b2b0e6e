// Distances to the walls and to the obstacles, which are known at the corners of the cells.

int cornerIndex(ivec3 corner) {
    return flatten(corner, boxCells + 1);
}

// In cells, and negative inside a solid.
float cornerDistance(ivec3 corner) {
    float metres = wallsOf[cornerIndex(corner)];
#if OBSTACLES
    metres = min(metres, obstaclesOf[cornerIndex(corner)].w);
#endif
    return metres * cells_per_metre;
}

// The gradient of the distance, and the distance.
vec4 solidNear(vec3 point) {
    ivec3 cell = cellAround(point);
    vec3 within = point - vec3(cell);
    vec4 found = vec4(0.0);
    for (int i = 0; i < 8; ++i) {
        found += cornerDistance(cell + octant(i)) * vec4(slopeOf(octant(i), within), weightOf(octant(i), within));
    }
    return found;
}

vec3 normalOf(vec4 solid) {
    return solid.xyz / max(length(solid.xyz), 1e-6);
}

// That of the solid which is nearest to a corner.
vec3 solidVelocity(ivec3 corner) {
#if OBSTACLES
    return obstaclesOf[cornerIndex(corner)].xyz;
#else
    return vec3(0.0);
#endif
}

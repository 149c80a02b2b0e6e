// The coarser level's solution about a cell, for heightOn(). It follows levels.glsl.
float coarseOrZero(ivec2 parent) {
    float value = coarseAt(parent);
    return isCellOf(parent, coarser(gridCells()) + padding) ? value : 0.0;
}

vec3 planeAbout(ivec2 cell) {
    ivec2 parent = cell / ratio;
    ivec2 sides = sidesOf(cell);
    vec2 beyond = vec2(coarseOrZero(parent + sides * oneRight), coarseOrZero(parent + sides * oneUp));
    return planeOf(coarseOrZero(parent), coarseFacesAt(parent), sides, beyond);
}

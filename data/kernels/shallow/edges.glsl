// The columns beyond the domain: walls, or liquid at rest at the fill level, which takes waves away.

vec4 beyondEdge(float bed, bool open) {
    return open ? vec4(bed, max(p_level - bed, 0.0), 0.0, 0.0) : vec4(bed + wallHeight, 0.0, 0.0, 0.0);
}

// `column` is the one nearest to `cell` in the grid.
vec4 withSides(vec4 column, ivec2 cell) {
    bool beyond = WRAP_X == 0 && (cell.x < 0 || cell.x >= gridSize().x);
    return beyond ? beyondEdge(column.x, OPEN_SIDES == 1) : column;
}

vec4 withEnds(vec4 column, ivec2 cell) {
    bool beyond = WRAP_Y == 0 && (cell.y < 0 || cell.y >= gridSize().y);
    return beyond ? beyondEdge(column.x, (cell.y < 0 ? OPEN_BOTTOM : OPEN_TOP) == 1) : column;
}

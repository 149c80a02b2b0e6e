// What the graph's terrain and obstacles make of a cell.

struct Ground {
    float bed;
    bool solid;
};

Site siteOf(ivec2 cell) {
    return siteAt(inWorld((vec2(cell) + 0.5) * d_cell));
}

// Half a cell of margin means that no obstacle is thin enough to leak.
Ground groundOf(ivec2 cell) {
    return Ground(in_terrain(siteOf(cell)), in_obstacles(siteOf(cell)) < 0.5 * d_cell);
}

// Inside an obstacle the bed is shown at the fill level, or the surface would dip all around it.
float shownBed(Ground ground) {
    return ground.solid ? max(ground.bed, p_level) : ground.bed;
}

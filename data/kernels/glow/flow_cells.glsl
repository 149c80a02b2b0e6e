// Where a dye texel lies on the flow grid.

vec2 flowCells() {
    return round(d_extent / d_cell);
}

vec2 heldOnFlow(vec2 texel) {
    return mix(clamp(texel, vec2(0.0), flowCells() - 1.0), texel, bvec2(WRAP_X, WRAP_Y));
}

vec2 flowTexelOf(ivec2 cell) {
    return heldOnFlow(uvOf(cell) * flowCells() - 0.5);
}

// How a dye texel sees the flow.

vec2 flowCells() {
    return round(d_extent / d_cell);
}

vec2 flowTexelOf(ivec2 cell) {
    vec2 cells = flowCells();
    vec2 texel = uvOf(cell) * cells - 0.5;
    return mix(clamp(texel, vec2(0.0), cells - 1.0), texel, bvec2(WRAP_X, WRAP_Y));
}

// Velocity, shear and curl. Only a seam can lead out of the flow grid, which has a spare texel at other edges.
vec4 motionOver(ivec2 cell) {
    vec2 texel = flowTexelOf(cell);
    ivec2 low = ivec2(floor(texel));
    vec2 t = texel - vec2(low);
    ivec2 seam = ivec2(WRAP_X, WRAP_Y) * ivec2(flowCells());
    ivec2 high = low + 1 - seam * ivec2(equal(low + 1, seam));
    low += seam * ivec2(lessThan(low, ivec2(0)));
    return mix(mix(motionWithin(low), motionWithin(ivec2(high.x, low.y)), t.x),
               mix(motionWithin(ivec2(low.x, high.y)), motionWithin(high), t.x), t.y);
}

// The texel whose contents arrive at `cell` in this step. In still water it is exactly `cell`.
vec2 upstreamOf(ivec2 cell) {
    return vec2(cell) - motionOver(cell).xy * stepSeconds() * vec2(gridSize()) / d_extent;
}

// What comes in through an open edge is dark.
float shareFromInside(vec2 texel) {
    vec2 below = vec2(OPEN_SIDES, OPEN_BOTTOM) * -texel;
    vec2 above = vec2(OPEN_SIDES, OPEN_TOP) * (texel - vec2(gridSize() - 1));
    vec2 beyond = max(below, above);
    return 1.0 - saturate(max(beyond.x, beyond.y));
}

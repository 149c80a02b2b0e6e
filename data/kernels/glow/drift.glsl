// How a dye texel sees the flow.
#include "glow/flow_cells.glsl"
#include "lib/blank_tiles.glsl"

// Velocity, shear and curl. A pass reads them either from magnify.glsl or from the flow.
vec4 motionOver(ivec2 cell) {
#ifdef magnifiedAt
    return magnifiedAt(cell);
#else
    // Only a seam can lead out of the flow grid, which has a spare texel at other edges.
    vec2 texel = flowTexelOf(cell);
    ivec2 low = ivec2(floor(texel));
    vec2 t = texel - vec2(low);
    ivec2 seam = ivec2(WRAP_X, WRAP_Y) * ivec2(flowCells());
    ivec2 high = low + 1 - seam * ivec2(equal(low + 1, seam));
    low += seam * ivec2(lessThan(low, ivec2(0)));
    return mix(mix(motionWithin(low), motionWithin(ivec2(high.x, low.y)), t.x),
               mix(motionWithin(ivec2(low.x, high.y)), motionWithin(high), t.x), t.y);
#endif
}

// The texel whose contents arrive at `cell` in this step. In still water it is exactly `cell`.
vec2 upstreamOf(ivec2 cell) {
    return vec2(cell) - motionOver(cell).xy * stepSeconds() * vec2(gridSize()) / d_extent;
}

// Whether a cubic reading at `texel` may depend on more than the four tiles of a memo that are nearest to `cell`.
bool comesFromAfar(vec2 texel, ivec2 cell) {
    vec2 away = abs(texel - vec2(cell));
    return !(max(away.x, away.y) < float(blankTileSize / 2 - 1));
}

// What comes in through an open edge is dark.
float shareFromInside(vec2 texel) {
    vec2 below = vec2(OPEN_SIDES, OPEN_BOTTOM) * -texel;
    vec2 above = vec2(OPEN_SIDES, OPEN_TOP) * (texel - vec2(gridSize() - 1));
    vec2 beyond = max(below, above);
    return 1.0 - saturate(max(beyond.x, beyond.y));
}

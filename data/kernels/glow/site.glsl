#include "glow/drift.glsl"
#include "lib/site.glsl"

// What leaf nodes can know of the liquid at a texel.
Site siteOver(ivec2 cell) {
    return Site(inWorld(uvOf(cell) * d_extent), motionOver(cell).xy, heatLerp(flowTexelOf(cell)), 0.0, stepSeconds());
}

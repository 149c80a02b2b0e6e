// Follows the liquid from each texel of a frame until the next frame, in units of the crop.
#include "bake/window.glsl"

vec2 travelAt(vec2 content) {
    vec2 cells = d_extent / d_cell;
    vec2 texel = sourceUv(content) * cells - 0.5;
    vec2 velocity = motionLerp(mix(clamp(texel, vec2(0.0), cells - 1.0), texel, bvec2(WRAP_X, WRAP_Y))).xy;
    return velocity * stepSeconds() / (d_extent * (bake_crop_max - bake_crop_min));
}

void update(ivec2 cell) {
    bool setsOut = (uCounts.y - 1u) % uint(STRIDE) == uint(PHASE);
    vec2 travelled = setsOut ? vec2(0.0) : trailAt(cell);
    vec2 from = contentUv(vec2(cell) + 0.5) + travelled;
    // Dye moves by the velocity at the place where it arrives, which a few guesses find.
    trailOut = travelled + travelAt(from + travelAt(from + travelAt(from)));
}

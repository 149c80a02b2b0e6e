// Carries the light along, decays it at the rate of the flashes that made it, and adds the new.
#include "glow/drift.glsl"
#include "lib/contact.glsl"
#include "lib/flash.glsl"

// How fast an object pushes light out from under itself, in 1/s.
const float displacement = 60.0;
// A difference in light too small to be worth keeping sharp.
const float invisible = 0.002;

void update(ivec2 cell) {
    vec2 upstream = upstreamOf(cell);
#if p_interpolation == interpolation_cubic
    vec4 dye = dyeCubic(upstream, invisible);
#else
    vec4 dye = dyeLerp(upstream);
#endif
    float k = decayRateOf(dye, p_k_weak, p_k_strong);
    k += displacement * p_collision_mask * coreOf(trackingAt(cell), p_ring_width);

    bool solid = in_obstacles(siteAt(inWorld(uvOf(cell) * d_extent))) < 0.0;
    dyeOut = solid ? vec4(0.0) : flushed(dye * shareFromInside(upstream) * exp(-k * stepSeconds())) + emissionAt(cell);
}

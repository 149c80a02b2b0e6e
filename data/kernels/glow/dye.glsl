// Carries the light along, decays it at the rate of the flashes that made it, and adds the new.
#include "glow/drift.glsl"
#include "glow/touch.glsl"
#include "lib/flash.glsl"

// How fast an object pushes light out from under itself, in 1/s.
const float displacement = 60.0;
// A difference in light too small to be worth keeping sharp.
const float invisible = 0.002;
// Fainter light ends, so that its tile can go blank.
const float faintest = 1e-6;

void update(ivec2 cell) {
    vec2 upstream = upstreamOf(cell);
    vec4 dye = vec4(0.0);
    if (comesFromAfar(upstream, cell) || !dyeBlankAround(cell)) {
#if p_interpolation == interpolation_cubic
        dye = dyeCubic(upstream, invisible);
#else
        dye = dyeLerp(upstream);
#endif
        float k = decayRateOf(dye, p_k_weak, p_k_strong);
        k += displacement * maskOver(cell);
        dye = endedBelow(faintest, dye * shareFromInside(upstream) * exp(-k * stepSeconds()));
    }
    bool solid = in_obstacles(siteAt(inWorld(uvOf(cell) * d_extent))) < 0.0;
    dyeOut = solid ? vec4(0.0) : dye + emissionAt(cell);
}

// Fills `ledger` for its prefix sum: a 1 for each free slot of the pool, then how many specks each particle
// sheds, then a 0. The potentials are those of Ihmsen et al. (2012), with speeds in units of `fold_speed`.
#include "lib/noise.glsl"
#include "particle_effects/local_flow.glsl"
#include "particle_effects/liquid.glsl"
#include "particle_effects/strain.glsl"

// Of one particle in one step. It keeps the sum within a whole number.
const float mostBirths = 64.0;

// From 0 at `onset` times the threshold to 1 at four times that.
float potentialOf(float speed, float onset) {
    return saturate((speed / (onset * p_threshold * fold_speed) - 1.0) / 3.0);
}

// In specks a second.
float sheddingOf(int slot) {
    vec3 velocity = velocitiesOf[slot].xyz * boxAxes();
    float energy = potentialOf(length(velocity), 1.5);
    if (energy <= 0.0) {
        return 0.0;
    }
    vec3 point = toBox(placesOf[slot].xyz);
    vec3 inwards;
    float share = liquidNear(point, inwards).w;
    // How fast neighbours close or slide. Unlike a difference of velocities, it is zero in rigid motion.
    float slip = strainRateAt(point) * cell_size;
    float trapped = potentialOf(slip, 0.5) * smoothstep(0.15, 0.4, share) * (1.0 - smoothstep(0.65, 0.85, share));

    // Only where the surface is convex does a particle have more air than liquid around it.
    float convex = 1.0 - smoothstep(0.3, 0.55, share);
    float outwards = smoothstep(0.3, 0.8, -dot(normalize(velocity), inwards) / max(length(inwards), 0.05));
    float crest = potentialOf(slip, 0.35) * convex * outwards;
    return energy * (p_trapped_air * trapped + p_crests * crest) * fold_speed * cells_per_metre;
}

void run() {
    int index = threadIndex();
    int slot = index - specksOf.length();
    if (slot < 0) {
        ledgerOf[index] = specksOf[index].w > 0.0 ? 0 : 1;
    } else if (slot < placesOf.length() && placesOf[slot].w > 0.0) {
        float chance = float(hashSeeded(ivec2(placesOf[slot].w, uCounts.y), 2) >> 8) / 16777216.0;
        ledgerOf[index] = max(int(min(sheddingOf(slot) * stepSeconds() + chance, mostBirths)), 0);
    } else if (slot <= placesOf.length()) {
        ledgerOf[index] = 0;
    }
}

// The cells in each particle flash when it is sheared. By id, `light` is as in lib/flash.glsl, `cells` has the
// stress, the spent charge and the step of the last visit, and `seen` the place and the speed at that visit.
#include "lib/flash.glsl"
#include "lib/noise.glsl"
#include "particle_effects/local_flow.glsl"
#include "particle_effects/strain.glsl"

// About 1 on average, and up to 6 in the few particles that show as sparks.
float abundanceOf(int id) {
    float random = unpackRandom(hashSeeded(ivec2(id, 0), 1)).x;
    return mix(1.0, 6.0 * pow(random, 5.0), p_patchiness);
}

// A step's number, within what a float holds.
float stampOf(uint number) {
    return float(number & 0xffffffu);
}

// A nozzle may take an id in the very step in which a drain frees it. Then only the leap gives it away.
bool isNewborn(int id, vec4 now) {
    vec4 before = seenOf[id];
    float reach = 1.5 * max(before.w, now.w) * stepSeconds() + 2.0 * cell_size;
    return cellsOf[id].z != stampOf(uCounts.y - 1u) || distance(before.xyz, now.xyz) > reach;
}

void run() {
    int slot = threadIndex();
    if (slot >= placesOf.length() || placesOf[slot].w <= 0.0) {
        return;
    }
    int id = int(placesOf[slot].w) - 1;
    vec4 now = vec4(placesOf[slot].xyz, length(velocitiesOf[slot].xyz));
    bool newborn = isNewborn(id, now);
    vec4 light = newborn ? vec4(0.0) : lightOf[id];
    float spent = newborn ? 0.0 : cellsOf[id].y;

    float stress = p_shear_gain * viscosity * strainRateAt(toBox(now.xyz));
    float activation = activationOf(stress, p_threshold, p_saturation);
    float fired = spendCharge(spent, p_discharge * activation, p_recovery);
    light = flushed(light * exp(-decayRateOf(light, p_k_weak, p_k_strong) * stepSeconds()));
    if (fired > 0.0) {
        vec3 color = flashColor(hueOf(p_color), wavelengthColor(p_peak_nm), p_peak_pull * activation);
        light += flashOf(color * p_brightness * fired * abundanceOf(id), activation);
    }
    lightOf[id] = light;
    cellsOf[id] = flushed(vec4(stress, spent, stampOf(uCounts.y), 0.0));
    seenOf[id] = now;
}

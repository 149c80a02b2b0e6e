#include "lib/noise.glsl"
#include "lib/pond.glsl"

// Each origin sends out rings for one turn of the clock, and then moves. They take turns, so that no beat shows.
Force3d evaluate(Site at) {
    if (p_level <= 0.0) {
        return noForce3d();
    }
    float wavelength = resolvedLength(p_wavelength, 5.0);
    float wavesInLife = waveFrequency(wavelength) / p_rate;
    float clock = t_rate;
    vec2 push = vec2(0.0);
    for (int origin = 0; origin < int(p_count); ++origin) {
        float time = clock + float(origin) / p_count;
        int life = int(time);
        float age = time - float(life);
        vec3 random = unpackRandom(hashSeeded(ivec2(origin, 31), life));
        vec2 offset = (fromMiddle() - 0.9 * parcel.reach * sqrt(random.x) * directionAt(random.y)) / wavelength;
        float window = 1.0 - dot(offset, offset);
        if (window > 0.0) {
            float radius = length(offset);
            float weight = (0.25 + 0.75 * random.z * random.z) * 4.0 * age * (1.0 - age);
            push += weight * window * offset / (radius + 0.1) * cosTurns(radius - wavesInLife * age);
        }
    }
    return p_strength * p_level * onTheLevel(push);
}

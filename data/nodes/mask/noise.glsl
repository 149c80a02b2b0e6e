#include "lib/noise.glsl"

Mask evaluate(Site at) {
    vec2 point = (at.position - p_offset) / p_size;
    float height = evolvingNoise(point, t_rate) + 0.4 * p_detail * evolvingNoise(2.7 * point + 5.0, t_rate);
    // The logit of the coverage, as the noise is nearly normal, with a deviation of a quarter.
    float seaLevel = 0.15 * log((1.001 - p_coverage) / (p_coverage + 0.001));
    return (seaLevel - height) * p_size;
}

#include "lib/noise.glsl"

float wander(float time, int layer) {
    ivec2 sequence = ivec2(int(p_variation), layer);
    return mix(unpackRandom(hashSeeded(sequence, int(time))).x, unpackRandom(hashSeeded(sequence, int(time) + 1)).x,
               smoothstep(0.0, 1.0, fract(time)));
}

float evaluate() {
    return mix(p_low, p_high, mix(wander(t_rate, 0), wander(4.0 * t_rate, 1), 0.5 * p_roughness));
}

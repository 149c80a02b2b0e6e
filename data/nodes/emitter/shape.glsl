#include "lib/noise.glsl"

Emitter evaluate(Site at) {
    bool begun = stepEndSeconds() > p_start;
    bool ended = p_duration > 0.0 && stepStartSeconds() >= p_start + p_duration;
    float amount = begun && !ended ? 1.0 : 0.0;
    amount *= has_shape == 1 ? insideOf(in_shape(at), p_softness) : 1.0;
    if (amount > 0.0 && p_flicker > 0.0) {
        float noise = evolvingNoise(at.position / p_flicker_size, t_flicker_rate);
        amount *= mix(1.0, smoothstep(-0.15, 0.35, noise), p_flicker);
    }
    return emission(amount, p_color, p_stimulus, p_heat);
}

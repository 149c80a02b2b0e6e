// Advances one mode by a step, in closed form. It is a damped oscillator:
//     head' = k tanh(k depth) potential,    potential' = -(g + σk²/ρ) head - 2 friction potential.
#include "waves/basin.glsl"
#include "waves/fourier.glsl"

// A driver's tanh() may lose its digits near zero, and overflow far from it.
float saturation(float x) {
    float rise = accumulated(2.0, min(x, 20.0));
    return rise / (1.0 - rise);
}

// Waves fade at 2νk². A surface too viscous to swing creeps back at ω²/(2νk²), which takes half that friction.
float frictionOf(float k, float omega) {
    float diffusion = viscosity * k * k;
    float thickness = min(4.0 * diffusion / omega, 1e6);
    return diffusion * (1.0 + 1.0 / (1.0 + thickness * thickness));
}

// The oscillator's two solutions after `seconds`: the fading cosine, and the fading sine over its frequency.
vec2 solutions(float omega, float friction, float seconds) {
    if (friction < omega) {
        float frequency = sqrt((omega - friction) * (omega + friction));
        return exp(-friction * seconds) * phasor(frequency * seconds / (2.0 * pi)) / vec2(1.0, frequency);
    }
    // As two decays, since cosh and sinh alone would overflow.
    float ratio = omega / friction;
    float spread = friction * sqrt(max(1.0 - ratio * ratio, 0.0));
    float slow = exp(-omega * omega / (friction + spread) * seconds);
    return slow * vec2(0.5 + 0.5 * exp(-2.0 * spread * seconds), accumulated(2.0 * spread, seconds));
}

vec2 evolved(ivec2 index, vec2 mode) {
    float k = 2.0 * pi * length(vec2(wavesAlong(rows, index.x), wavesAlong(columns, index.y)) / d_extent);
    float mobility = k * saturation(k * p_depth);
    float stiffness = gravity + capillarity * k * k;
    float omega = sqrt(mobility * stiffness);

    bool isMean = index == ivec2(0);
    float friction = isMean ? 0.0 : frictionOf(k, omega);
    vec2 swing = isMean ? vec2(1.0, stepSeconds()) : solutions(omega, friction, stepSeconds());
    vec2 change = vec2(friction * mode.x + mobility * mode.y, -stiffness * mode.x - friction * mode.y);
    return faded(swing.x * mode + swing.y * change, p_damping, stepSeconds());
}

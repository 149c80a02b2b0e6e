#include "lib/noise.glsl"

// A train of waves `pace` times as frequent as the main one, at the middle of the step.
float train(float pace, float phase, float seconds) {
    float rate = pace / p_period;
    return cosTurns(fract(cycles(rate)) - 0.5 * rate * seconds + phase);
}

Disturbance evaluate(Site at) {
    float inside = insideOf(in_region(at), max(p_softness, siteSpacing()));
    if (inside == 0.0) {
        return 0.0;
    }
    // Two more trains beat against the first, which makes sets. Their phases wander along the crest, which bends it.
    vec2 place = at.position / p_crest_length;
    float sets = train(0.854, stillNoise(place), at.seconds) + train(1.181, stillNoise(place + 17.3), at.seconds);
    float share = 0.6 * p_irregularity;
    return p_strength * inside * (train(1.0, 0.0, at.seconds) + share * sets) / sqrt(1.0 + 2.0 * share * share);
}

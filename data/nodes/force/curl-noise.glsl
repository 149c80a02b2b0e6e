#include "lib/noise.glsl"

Force evaluate(Site at) {
    // Pushing along the contours of a noise field adds no divergence.
    vec2 slope = evolvingNoiseWithSlope(at.position / p_size, t_rate).yz;
    float warmth = mix(1.0, saturate(abs(at.heat) / 300.0), p_heat_response);
    return p_strength * warmth * vec2(slope.y, -slope.x) * (has_region == 1 ? insideOf(in_region(at), 0.02) : 1.0);
}

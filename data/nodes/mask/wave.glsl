#include "lib/noise.glsl"

Mask evaluate(Site at) {
    vec2 local = rotated(at.position - p_center, -radians(p_angle));
    float frequency = 2.0 / p_wavelength;
    // The centre picks the row of noise, so that parallel bands bend differently.
    vec3 bend = 2.0 * p_amplitude * evolvingNoiseWithSlope(vec2(local.x * frequency, 7.3 * p_center.y), t_rate);
    return abs(local.y - bend.x) / length(vec2(1.0, bend.y * frequency)) - 0.5 * p_width;
}

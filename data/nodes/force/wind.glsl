#include "lib/noise.glsl"

Force evaluate(Site at) {
    float gust = 1.0 + 2.0 * p_gusts * evolvingNoise(at.position / p_gust_size, cycles(0.4));
    return p_acceleration * gust * (has_region == 1 ? insideOf(in_region(at), 0.02) : 1.0);
}

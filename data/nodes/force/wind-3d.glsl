#include "lib/noise.glsl"

Force3d evaluate(Site at) {
    float gust = 1.0 + 2.0 * p_gusts * evolvingNoise(parcel.position.xz / p_gust_size, cycles(0.4));
    // Pushed alike at every depth, a pond would only tilt. Pushed at the top, it flows back along the bottom.
    float below = max(parcel.middle.y - parcel.position.y, 0.0);
    return p_acceleration * gust * exp(-below / (p_penetration * parcel.depth));
}

// A particle as a ball.
#include "lib/noise.glsl"

// Its centre and radius.
vec4 beadIn(int slot) {
    vec4 place = placeOf[slot];
    float share = float(scramble(uint(place.w) + 77u) >> 8) / 16777216.0;
    return vec4(place.xyz, bead_radius * (1.0 + 0.6 * p_variation * (share - 0.5)));
}

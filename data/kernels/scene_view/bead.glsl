// A particle as a ball.
#include "lib/noise.glsl"

// Its centre and radius.
vec4 beadIn(int slot) {
    vec4 place = placeOf[slot];
    float share = float(scramble(uint(place.w) + 77u) >> 8) / 16777216.0;
    return vec4(place.xyz, bead_radius * (1.0 + 0.6 * p_variation * (share - 0.5)));
}

// The depth at which a ray enters a ball, and by how much it hits: below zero it misses.
vec2 entering(vec4 bead, vec3 eye, vec3 ray) {
    vec3 offset = bead.xyz - eye;
    float middle = dot(offset, ray) / dot(ray, ray);
    // From the miss itself, since a difference of squared distances would drown a small ball in rounding.
    vec3 miss = offset - middle * ray;
    float within = bead.w * bead.w - dot(miss, miss);
    return vec2(middle - sqrt(max(within, 0.0) / dot(ray, ray)), within);
}

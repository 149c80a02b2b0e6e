#include "lib/zones.glsl"

// Drawn out into bands, and turned to run across the warm zones.
Color evaluate(Site at) {
    vec2 point = mat2(-0.45, 0.45, 0.89, 0.22) * at.position / (p_size * parcel.reach);
    float zone = driftingZones(point + 0.37, t_rate);
    return p_strength * p_level * zone * mix(p_rim, p_core, zone * zone * p_level);
}

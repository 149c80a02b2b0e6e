#include "lib/zones.glsl"

Color evaluate(Site at) {
    float zone = driftingZones(at.position / (p_size * parcel.reach), t_rate);
    return p_strength * p_level * zone * mix(p_rim, p_core, zone * zone * p_level);
}

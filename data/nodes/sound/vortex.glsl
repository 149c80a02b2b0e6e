#include "lib/pond.glsl"

Force3d evaluate(Site at) {
    vec2 offset = fromMiddle() / resolvedLength(p_radius, 2.0);
    vec3 around = onTheLevel(vec2(offset.y, -offset.x) * exp(0.5 - 0.5 * dot(offset, offset)));
    // The push eases as the liquid comes up to speed, so a long loud passage cannot spin the pond empty.
    float spin = sign(p_strength) * dot(parcel.velocity, around) / (dot(around, around) + 1e-6);
    float slack = saturate(1.0 - spin / (p_top_speed * longWaveSpeed()));
    return p_strength * beyond(p_threshold, min(p_bass, p_mids)) * slack * around;
}

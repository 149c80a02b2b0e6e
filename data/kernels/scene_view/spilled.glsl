// The liquid's light at a point.
#if HAS_SPILL
#include "scene_view/spill_frame.glsl"

vec3 spillReaching(vec3 point) {
    const float cells = float(SPILL_CELLS);
    vec3 share = spillShare(point);
    vec3 place = clamp(share * cells, 0.5, cells - 0.501);
    float layer = floor(place.y - 0.5);
    vec2 uv = vec2(place.x, layer * cells + place.z) / vec2(cells, cells * cells);
    vec3 light = mix(spillFiltered(uv).rgb, spillFiltered(uv + vec2(0.0, 1.0 / cells)).rgb, place.y - 0.5 - layer);
    return light * smoothstep(0.5, 0.42, largest(abs(share - 0.5)));
}

// The same on a face. It comes from the nearer part of the liquid.
vec3 spillOnto(vec3 point, vec3 normal) {
    vec3 offset = (point - tank_middle) * vec3(1.0, 0.0, 1.0);
    vec3 source = tank_middle + offset * 0.6 * tank_reach / max(length(offset), tank_reach);
    return spillReaching(point) * saturate(0.35 + 0.65 * dot(normal, normalize(source - point + 1e-6)));
}
#else
vec3 spillReaching(vec3 point) {
    return vec3(0.0);
}

vec3 spillOnto(vec3 point, vec3 normal) {
    return vec3(0.0);
}
#endif

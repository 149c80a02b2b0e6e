// The floor, and what it shares with meshes. It follows scene_view/surfaces.glsl.
#include "lib/noise.glsl"

// A Look lies on whatever faces up within its domain.
vec3 drapedOn(vec3 point, vec3 normal) {
#if HAS_DRAPE
    vec2 uv = 0.5 + vec2(point.x, -point.z) / drape_extent;
    vec2 inward = smoothstep(0.0, 0.03, min(uv, 1.0 - uv));
    return drapeFiltered(uv).rgb * inward.x * inward.y * smoothstep(0.0, 0.4, normal.y);
#else
    return vec3(0.0);
#endif
}

// Grain from about -1 to 1, which fades before it is finer than a pixel.
float grainAt(vec3 point, float footprint) {
    vec2 chart = point.xz + point.y * vec2(0.83, 0.56);
    float grain = 0.0;
    for (float size = 0.4; DETAILED == 1 && size > 0.005; size *= 0.3) {
        grain += 0.7 * stillNoise(chart / size + size) * saturate(0.5 * size / footprint - 1.0);
    }
    return grain;
}

float floorRoughness(float grain) {
    return saturate(p_floor_roughness * exp2(0.5 * grain));
}

// How much of a pixel the joints between tiles cover, and how a tile's own shade differs.
vec2 tilingAt(vec2 position, float footprint) {
    const float joint = 0.02;
    if (p_floor_tiles <= 0.0) {
        return vec2(0.0);
    }
    vec2 place = position / p_floor_tiles + 0.5;
    vec2 tile = floor(place);
    float blur = footprint / p_floor_tiles;
    float width = max(joint, blur);
    vec2 cover = smoothstep(width + blur, width - blur, 0.5 - abs(place - tile - 0.5)) * joint / width;
    float shade = unpackRandom(hashCell(ivec2(tile), 5)).x - 0.5;
    return vec2(max(cover.x, cover.y), shade * saturate(1.0 - 2.0 * blur));
}

// `image` is what it mirrors.
vec3 floorLight(vec3 point, vec3 toEye, float footprint, float dither, vec3 image) {
    const vec3 up = vec3(0.0, 1.0, 0.0);
    float grain = grainAt(point, footprint);
    vec2 tiling = tilingAt(point.xz, footprint);
    vec3 albedo = p_floor_color * exp2(0.4 * grain + 0.35 * tiling.y) * (1.0 - 0.7 * tiling.x);
    vec3 sun = sunReaching(point, up, dither);
    vec3 headOn = vec3(p_floor_reflection);
    vec3 share = schlick(headOn, toEye.y, 0.0) * saturate(25.0 * p_floor_reflection) * (1.0 - tiling.x);
    vec3 gleam = sunMirrored(min(headOn, 0.04), up, toEye, max(floorRoughness(grain), 0.25)) * (1.0 - tiling.x);
    vec3 light = albedo * lightFalling(point, up, sun) * (1.0 - share) + share * image + 0.25 * sun * gleam;
    vec2 offset = (point.xz - vec2(p_target.x, -p_target.y)) / max(p_floor_radius, 1e-9);
    float left = p_floor_radius > 0.0 ? exp(-3.0 * dot(offset, offset)) : 1.0;
    return mix(hazeToward(-toEye), light, left) + drapedOn(point, up);
}

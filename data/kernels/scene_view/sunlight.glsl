// How much of the sun reaches a point.
#include "scene_view/sun_frame.glsl"

float shadowTexel() {
    return 2.0 * shadowedBall().w / float(SHADOW_CELLS);
}

// Light sinks some way into the particles, which softens what they cast on each other.
float sunAt(vec3 seen) {
    if (any(notEqual(seen.xy, clamp(seen.xy, 0.0, 1.0)))) {
        return 1.0;
    }
    vec2 behind = (shadowAt(ivec2(seen.xy * float(SHADOW_CELLS))) - max(seen.z, 0.0)) * sunDepthSpan();
    return behind.x > 0.0 ? 0.0 : exp(-max(behind.y, 0.0) / light_path);
}

vec3 throughGlass(vec3 seen) {
#if HAS_GLASS
    vec4 stain = stainFiltered(seen.xy);
    bool within = all(equal(seen.xy, clamp(seen.xy, 0.0, 1.0)));
    return within && seen.z * total(stain.rgb) < stain.a ? exp(-stain.rgb) : vec3(1.0);
#else
    return vec3(1.0);
#endif
}

// Spreads its taps over the surface, so that a slanting one does not shade itself. `turn` is from 0 to 1.
vec3 sunPastMeshes(vec3 point, vec3 normal, float turn) {
    const float goldenAngle = 2.39996;
    float spread = 2.5 * shadowTexel();
    vec3 along = normalize(cross(normal, vec3(0.3, 0.1, 0.9)));
    vec3 lifted = point + 0.8 * spread * normal;
    vec3 seen = seenFromSun(lifted);
    vec3 first = seenFromSun(lifted + spread * along) - seen;
    vec3 second = seenFromSun(lifted + spread * cross(normal, along)) - seen;
    float lit = 0.0;
    for (int tap = 0; tap < SHADOW_TAPS; ++tap) {
        vec2 offset = rotated(vec2(sqrt((float(tap) + 0.5) / float(SHADOW_TAPS)), 0.0), 2.0 * pi * turn + goldenAngle * float(tap));
        lit += sunAt(seen + offset.x * first + offset.y * second);
    }
    return lit / float(SHADOW_TAPS) * throughGlass(seen);
}

#if HAS_SURFACE
#include "surface/sun_square.glsl"

// Above one in a caustic.
vec3 sunPastLiquid(vec3 point) {
    vec3 seen = inSunSquare(point);
    vec4 found = causticsFiltered(seen.xy);
    // A caustic may fall where the sun's straight ray meets no liquid, but only at the liquid's foot.
    float behind = max(smoothstep(0.0, 2.0 * cell_size, found.a - seen.z), step(point.y, box_lowest + 4.0 * cell_size));
    return seen.xy == clamp(seen.xy, 0.0, 1.0) ? mix(vec3(1.0), found.rgb, behind) : vec3(1.0);
}
#else
vec3 sunPastLiquid(vec3 point) {
    return vec3(1.0);
}
#endif

vec3 sunReaching(vec3 point, vec3 normal, float turn) {
    return sunPastMeshes(point, normal, turn) * sunPastLiquid(point);
}

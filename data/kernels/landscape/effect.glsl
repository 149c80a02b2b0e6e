// The composed effect, wherever it is placed. The world has Y up and its origin under the domain's centre.
#include "landscape/ground.glsl"

float edgeFade(vec2 uv) {
    vec2 inside = (0.5 - abs(uv - 0.5)) * d_extent;
    return smoothstep(0.0, p_edge_fade, inside.x) * smoothstep(0.0, p_edge_fade, inside.y);
}

// A cubic B-spline from four filtered taps: the offsets of two along one axis, and the second's weight.
vec3 splineTaps(float texel) {
    float t = fract(texel);
    float s = 1.0 - t;
    vec4 weights = vec4(s * s * s, 4.0 + t * t * (3.0 * t - 6.0), 4.0 + s * s * (3.0 * s - 6.0), t * t * t) / 6.0;
    float second = weights.z + weights.w;
    return vec3(floor(texel) + vec2(weights.y / (1.0 - second) - 0.5, weights.w / second + 1.5), second);
}

// Magnified texels turn into round dots, where bilinear filtering would make diamonds of them.
vec3 smoothComposite(vec2 uv) {
    vec2 size = vec2(compositeSize());
    vec3 x = splineTaps(uv.x * size.x - 0.5);
    vec3 y = splineTaps(uv.y * size.y - 0.5);
    vec4 soft = mix(mix(compositeFiltered(vec2(x.x, y.x) / size), compositeFiltered(vec2(x.y, y.x) / size), x.z),
                    mix(compositeFiltered(vec2(x.x, y.y) / size), compositeFiltered(vec2(x.y, y.y) / size), x.z), y.z);
    return mix(soft.rgb, compositeFiltered(uv).rgb, 0.4);
}

#if p_placement == placement_upright

// The light that the effect adds along a ray, up to `reach`.
vec3 effectAlong(vec3 origin, vec3 ray, float reach, float jitter) {
    float distance = -origin.z / (abs(ray.z) > 1e-6 ? ray.z : 1e-6);
    vec2 uv = (origin.xy + distance * ray.xy) / d_extent + vec2(0.5, 0.0);
    // It stands on the ground, so its bottom edge does not fade.
    float fade = uv.y >= 0.0 ? edgeFade(vec2(uv.x, max(uv.y, 0.5))) : 0.0;
    return distance > 0.0 && distance < reach ? fade * smoothComposite(uv) : vec3(0.0);
}

// The light that it casts on the ground, as a grid of small lamps.
vec3 effectLighting(vec3 point, vec3 normal) {
    const ivec2 lamps = ivec2(7, 4);
    vec2 cell = vec2(0.6, 0.7) / vec2(lamps);
    vec2 area = cell * d_extent;
    vec3 light = vec3(0.0);
    for (int lamp = 0; lamp < lamps.x * lamps.y; ++lamp) {
        vec2 uv = vec2(0.2, 0.0) + (vec2(lamp % lamps.x, lamp / lamps.x) + 0.5) * cell;
        vec3 toLamp = vec3((uv - vec2(0.5, 0.0)) * d_extent, 0.0) - point;
        light += compositeFiltered(uv).rgb * saturate(dot(normal, normalize(toLamp))) / (dot(toLamp, toLamp) + area.x * area.y);
    }
    return light * area.x * area.y / pi;
}

#elif p_placement == placement_sky

// Draws the flat picture upwards into curtains with a sharp lower hem.
vec3 effectAlong(vec3 origin, vec3 ray, float reach, float jitter) {
    const int samples = 96;
    vec3 inverse = 1.0 / (abs(ray) + 1e-6) * (step(0.0, ray) * 2.0 - 1.0);
    vec3 low = (vec3(-0.5 * d_extent.x, p_altitude, -0.5 * d_extent.y) - origin) * inverse;
    vec3 high = (vec3(0.5 * d_extent.x, p_altitude + p_curtain_height, 0.5 * d_extent.y) - origin) * inverse;
    float enter = max(largest(min(low, high)), 0.0);
    float stride = (min(-largest(-max(low, high)), reach) - enter) / float(samples);

    vec3 light = vec3(0.0);
    for (int i = 0; i < samples && stride > 0.0; ++i) {
        vec3 point = origin + ray * (enter + (float(i) + jitter) * stride);
        float rise = (point.y - p_altitude) / p_curtain_height;
        vec3 color = compositeFiltered(groundUv(point)).rgb * edgeFade(groundUv(point));
        color = mix(color, largest(color) * p_curtain_color, smoothstep(0.1, 0.7, rise));
        light += color * smoothstep(0.0, 0.04, rise) * (1.0 - rise) * (exp(-7.0 * rise) + 0.22 * (1.0 - rise));
    }
    return light * max(stride, 0.0);
}

vec3 effectLighting(vec3 point, vec3 normal) {
    return vec3(0.0);
}

#else

vec3 effectAlong(vec3 origin, vec3 ray, float reach, float jitter) {
    return vec3(0.0);
}

vec3 effectLighting(vec3 point, vec3 normal) {
    return vec3(0.0);
}

#endif

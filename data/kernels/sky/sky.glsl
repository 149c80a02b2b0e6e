// The light that comes from a Sky node, without the sun's disc, which surfaces mirror through their highlight.
#include "sky/sun.glsl"

#if HAS_PICTURE

vec3 skyToward(vec3 ray, float pixelAngle) {
    float around = 0.5 + (atan(ray.x, -ray.z + 1e-9) - radians(p_turn)) / (2.0 * pi);
    return p_strength * pictureFiltered(vec2(around, 0.5 + asin(clamp(ray.y, -1.0, 1.0)) / pi)).rgb;
}

vec3 hazeToward(vec3 ray) {
    return skyToward(vec3(ray.x, 0.002, ray.z), 0.0);
}

vec3 softboxesToward(vec3 ray, float blur) {
    return vec3(0.0);
}

// How bright it makes a white floor.
vec3 skyLight() {
    return p_strength * found_sky_color;
}

#else

#include "landscape/sky.glsl"

float cloudDensity(vec2 overhead, float blur) {
    const mat2 turn = mat2(1.7, 1.3, -1.3, 1.7);
    float density = 0.0;
    float amplitude = 1.0;
    for (int octave = 0; octave < 5 && blur < 1.0; ++octave) {
        density += amplitude * (1.0 - blur) * stillNoise(overhead);
        overhead = turn * overhead + 7.0;
        amplitude *= 0.55;
        blur *= 2.1;
    }
    return density;
}

// A layer of clouds, which are bright where they are thin and near the sun.
vec3 behindClouds(vec3 sky, vec3 ray, float pixelAngle) {
    float slant = 1.0 / (abs(ray.y) + 0.12);
    float thickness = cloudDensity(0.9 * slant * ray.xz + 3.0, pixelAngle * slant * slant) + 0.9 * (p_clouds - 0.6);
    float cover = smoothstep(0.0, 0.3, thickness) * smoothstep(0.0, 0.1, ray.y) * saturate(10.0 * p_clouds);
    float forward = 0.45 + 3.0 * exp(-7.0 * length(ray - sunDirection()));
    return mix(sky, 0.5 * p_horizon_color + sunLight() * forward * exp(-2.5 * max(thickness, 0.0)), cover);
}

// A lit panel, `halves` wide and high at unit distance. Like a real one it is brightest in the middle.
float panelToward(vec3 ray, vec3 middle, vec2 halves, float blur) {
    vec3 right = normalize(vec3(middle.z, 0.0, -middle.x) + vec3(1e-6, 0.0, 0.0));
    vec2 place = vec2(dot(ray, right), dot(ray, cross(middle, right))) / max(dot(ray, middle), 1e-3);
    vec2 inside = smoothstep(halves + blur, halves - blur, abs(place));
    return inside.x * inside.y * (1.2 - 0.3 * min(dot(place / halves, place / halves), 2.0));
}

// A photographer's lights: a large one around the sun, and a tall strip to either side.
vec3 softboxesToward(vec3 ray, float blur) {
    float panels = panelToward(ray, sunDirection(), vec2(0.36, 0.26), blur) +
                   0.7 * panelToward(ray, directionOf(85.0 - p_sun_azimuth, 10.0), vec2(0.13, 0.85), blur) +
                   0.5 * panelToward(ray, directionOf(255.0 - p_sun_azimuth, 10.0), vec2(0.2, 0.85), blur);
    return vec3(p_softboxes * panels);
}

vec3 skyToward(vec3 ray, float pixelAngle) {
    float fromSun = length(ray - sunDirection());
    vec3 sky = skyGradient(ray.y) + sunLight() * (0.15 * exp(-4.0 * fromSun) + 1.5 * exp(-30.0 * fromSun));
    sky += p_stars * starsAlong(ray, pixelAngle) * smoothstep(0.0, 0.12, ray.y) * vec3(0.8, 0.9, 1.0);
    return behindHills(behindClouds(sky, ray, pixelAngle), ray, pixelAngle) + softboxesToward(ray, 0.01 + pixelAngle);
}

// Hills are drawn dark, and so is the haze at their feet.
vec3 hazeToward(vec3 ray) {
    return p_horizon_color * (p_hills > 0.0 ? 0.12 : 1.0);
}

vec3 skyLight() {
    // The softboxes' solid angle, weighted by its cosine, over pi.
    const float softboxShare = 0.08;
    return skyGradient(0.5) + 0.12 * p_clouds * sunLight() + softboxShare * p_softboxes;
}

#endif

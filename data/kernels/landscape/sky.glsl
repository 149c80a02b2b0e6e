#include "lib/direction.glsl"
#include "lib/noise.glsl"

vec3 toSun() {
    return directionOf(180.0 - p_sun_azimuth, p_sun_elevation);
}

// A plain gradient, as a rough surface sees it.
vec3 skyGradient(float rise) {
    return mix(p_horizon_color, p_zenith_color, 1.0 - exp(-3.5 * max(rise, 0.0)));
}

float cloudsAlong(vec3 ray) {
    vec2 overhead = 1.6 * ray.xz / (abs(ray.y) + 0.25);
    return stillNoise(overhead) + 0.45 * stillNoise(2.7 * overhead + 11.0);
}

float starsAlong(vec3 ray, float pixelAngle) {
    const float cellsPerRadian = 90.0;
    vec2 chart = cellsPerRadian * 2.0 * ray.xz / (1.0 + abs(ray.y));
    vec3 random = unpackRandom(hashCell(ivec2(floor(chart)), 3));
    float miss = length(fract(chart) - 0.25 - 0.5 * random.xy) / cellsPerRadian;
    // A star is never drawn smaller than a pixel, and dims as it is spread.
    const float trueSize = 0.0006;
    float size = max(trueSize, 0.8 * pixelAngle);
    return pow(random.z, 40.0) * exp(-miss * miss / (size * size)) * trueSize * trueSize / (size * size);
}

// The sine of a ridge's elevation in a direction.
float skyline(vec3 ray, float seed) {
    vec2 bearing = normalize(ray.xz + 1e-6);
    float height = 0.25;
    float amplitude = 0.9;
    for (float frequency = 2.5; frequency < 150.0; frequency *= 2.2) {
        height += amplitude * (0.3 - abs(stillNoise(frequency * bearing + seed)));
        amplitude *= 0.46;
    }
    return max(height, 0.02) * 1.5 * sin(radians(p_hills));
}

// The sky without the sun's disc, which surfaces mirror through their own highlight.
vec3 skyAlong(vec3 ray, float pixelAngle) {
    vec3 sky = skyGradient(ray.y) * exp2(p_clouds * 4.0 * cloudsAlong(ray) * smoothstep(0.0, 0.15, ray.y));
    sky += 0.04 * p_sun_color * pow(saturate(dot(ray, toSun())), 24.0);
    return sky + p_stars * starsAlong(ray, pixelAngle) * smoothstep(0.0, 0.2, ray.y) * vec3(0.8, 0.9, 1.0);
}

// Two ridges in front of whatever the sky holds, the nearer one darker.
vec3 behindHills(vec3 sky, vec3 ray, float pixelAngle) {
    if (p_hills > 0.0) {
        float far = skyline(ray, 3.0);
        vec3 farColor = p_horizon_color * mix(0.75, 0.35, saturate(ray.y / far));
        sky = mix(sky, farColor, saturate((far - ray.y) / pixelAngle + 0.5));
        sky = mix(sky, 0.12 * p_horizon_color, saturate((0.45 * skyline(ray, 17.0) - ray.y) / pixelAngle + 0.5));
    }
    return sky;
}

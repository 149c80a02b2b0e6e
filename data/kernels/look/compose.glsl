// The flat picture: colour with its coverage, and a height.
#include "glow/site.glsl"
#include "lib/color.glsl"
#include "lib/noise.glsl"

// Dye fainter than this is not drawn, which spares most of a sea the work.
const float darkness = 1e-5;

float noiseLayer(vec2 position, vec2 velocity, float time) {
    vec2 shift = unpackRandom(hashSeeded(ivec2(0), int(time))).xy;
    float noise = noiseFiltered((position - velocity * p_noise_distortion * (fract(time) - 0.5)) / p_noise_size + shift).r;
    float vein = saturate(1.0 - 4.0 * abs(noise - 0.5));
    return mix(2.0 * noise, 2.6 * vein * vein * vein, p_noise_ridges);
}

// About 1 on average. Two copies ride the flow in turn, each fading out before it is stretched too far.
float flowingNoise(vec2 position, vec2 velocity) {
    float time = cycles(p_noise_distortion > 0.0 ? 1.0 / max(p_noise_distortion, 0.05) : 0.0);
    float second = abs(2.0 * fract(time) - 1.0);
    return mix(noiseLayer(position, velocity, time), noiseLayer(position, velocity, time + 128.5), second);
}

// Single cells that flare and die away, each on its own beat.
float winkAt(ivec2 cell) {
    float time = cycles(2.5) + unpackRandom(hashSeeded(cell, 255)).x;
    vec3 random = unpackRandom(hashSeeded(cell + 7919, int(time)));
    float fading = 1.0 - fract(time);
    return random.x < p_sparkle_density ? fading * fading * (0.15 + random.y * random.y * random.y) : 0.0;
}

float heightOf(ivec2 cell, float coverage, float shear) {
#if p_height_mode == height_mode_dye
    return coverage;
#elif p_height_mode == height_mode_shear
    return 1.0 - exp(-shear * p_shear_scale);
#elif p_height_mode == height_mode_imprint
    return mix(p_imprint_heap * coverage, -1.0, imprintAt(cell));
#else
    return 0.0;
#endif
}

// Colour and coverage where there is dye.
vec4 shade(ivec2 cell, vec2 position, vec4 motion, vec3 glow) {
    vec3 dye = glow * mix(1.0, flowingNoise(position, motion.xy), p_noise_strength);
    float coverage = 1.0 - exp(-p_opacity * largest(dye));
    Site at = siteOver(cell);
    at.light = largest(dye);
    vec3 ramps = coverage * (p_shear_ramp(motion.z * p_shear_scale) + p_curl_ramp(abs(motion.w) * p_curl_scale) +
                             p_core_ramp(at.light * p_core_scale) + max(in_colors(at), 0.0));
    // The square root lets sparks outlive the glow that they came from.
    float spark = p_sparkle * winkAt(ivec2(floor(position / d_extent * vec2(gridSize())))) * sqrt(min(largest(glow) - darkness, 1.0));
    // Beer-Lambert: each ink absorbs the channels that it lacks, and a little of its own.
    vec3 filtered = exp(-p_opacity * p_pigment * (total(dye) - dye + 0.06 * dye));
    return vec4(p_ambient_color * filtered * (1.0 - (1.0 - p_pigment) * coverage) + p_emissive_strength * ramps + p_bio_emissive_strength * dye +
                    spark * sqrt(glow / largest(glow)),
                coverage);
}

void update(ivec2 cell) {
    vec2 position = inWorld(uvOf(cell) * d_extent);
    vec4 motion = motionOver(cell);
    vec3 glow = dyeAt(cell).rgb;
    vec4 shown = vec4(p_ambient_color, 0.0);
    if (largest(glow) > darkness) {
        shown = shade(cell, position, motion, glow);
    }
    vec3 color = shown.rgb;
    float coverage = shown.a;

    const float shoulder = 0.25;
    float inside = -in_obstacles(siteAt(position));
    float solid = saturate(inside * float(gridSize().x) / d_extent.x + 0.5);
    float rounding = 1.0 - saturate(inside / shoulder);
    compositeOut = vec4(fitHalf(mix(color, p_obstacle_color, solid)), max(coverage, solid));
    heightOut = mix(p_height_scale * heightOf(cell, coverage, motion.z), p_obstacle_height * (1.0 - rounding * rounding), solid);
}

// The flat picture: colour with its coverage, and a height.
#include "glow/site.glsl"
#include "lib/color.glsl"
#include "lib/noise.glsl"

// Dye fainter than this is not drawn, which spares most of a sea the work.
const float darkness = 1e-5;

// Two copies of the noise ride the flow in turn, each fading out before it is stretched too far.
struct Setup {
    vec4 shifts;
    vec2 ages; // How long the flow has carried each.
    float secondShare;
    float winkTime;
    int seedShift;
};

vec2 shiftAt(float time) {
    return unpackRandom(hashSeeded(ivec2(0), int(time))).xy;
}

Setup setUp() {
    vec2 times = cycles(p_noise_distortion > 0.0 ? 1.0 / max(p_noise_distortion, 0.05) : 0.0) + vec2(0.0, 128.5);
    return Setup(vec4(shiftAt(times.x), shiftAt(times.y)), p_noise_distortion * (fract(times) - 0.5),
                 abs(2.0 * fract(times.x) - 1.0), cycles(2.5), seedShift());
}

float noiseLayer(vec2 position, vec2 shift) {
    float noise = noiseFiltered(position / p_noise_size + shift).r;
    float vein = saturate(1.0 - 4.0 * abs(noise - 0.5));
    return mix(2.0 * noise, 2.6 * vein * vein * vein, p_noise_ridges);
}

// About 1 on average.
float flowingNoise(vec2 position, vec2 velocity, Setup setup) {
    return mix(noiseLayer(position - velocity * setup.ages.x, setup.shifts.xy),
               noiseLayer(position - velocity * setup.ages.y, setup.shifts.zw), setup.secondShare);
}

// Single cells that flare and die away, each on its own beat.
float winkAt(vec2 position, Setup setup) {
    ivec2 cell = ivec2(floor(position / d_extent * vec2(gridSize()))) + ivec2(setup.seedShift, 0);
    float time = setup.winkTime + unpackRandom(hashCell(cell, 255)).x;
    vec3 random = unpackRandom(hashCell(cell + 7919, int(time)));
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
vec4 shade(ivec2 cell, vec2 position, vec4 motion, vec3 glow, Setup setup) {
    vec3 dye = glow * mix(1.0, flowingNoise(position, motion.xy, setup), p_noise_strength);
    float coverage = 1.0 - exp(-p_opacity * largest(dye));
    Site at = siteOver(cell);
    at.light = largest(dye);
    vec3 ramps = coverage * (p_shear_ramp(motion.z * p_shear_scale) + p_curl_ramp(abs(motion.w) * p_curl_scale) +
                             p_core_ramp(at.light * p_core_scale) + max(in_colors(at), 0.0));
    vec3 water = p_ambient_color * (1.0 - (1.0 - p_pigment) * coverage);
    if (p_pigment > 0.0) {
        // Beer-Lambert: each ink absorbs the channels that it lacks, and a little of its own.
        water *= exp(-p_opacity * p_pigment * (total(dye) - dye + 0.06 * dye));
    }
    vec3 color = water + p_emissive_strength * ramps + p_bio_emissive_strength * dye;
    float wink = p_sparkle * winkAt(position, setup);
    if (wink > 0.0) {
        // The square root lets sparks outlive the glow that they came from.
        color += wink * sqrt(min(largest(glow) - darkness, 1.0) * glow / largest(glow));
    }
    return vec4(color, coverage);
}

void update(ivec2 cell, Setup setup) {
    vec2 position = inWorld(uvOf(cell) * d_extent);
    vec4 motion = motionOver(cell);
    vec3 glow = dyeAt(cell).rgb;
    vec4 shown = vec4(p_ambient_color, 0.0);
    if (largest(glow) > darkness) {
        shown = shade(cell, position, motion, glow, setup);
    }
    float height = p_height_scale * heightOf(cell, shown.a, motion.z);

    float inside = -in_obstacles(siteAt(position));
    // Without obstacles the compiler settles this.
    if (inside > -huge) {
        const float shoulder = 0.25;
        float solid = saturate(inside * float(gridSize().x) / d_extent.x + 0.5);
        float rounding = 1.0 - saturate(inside / shoulder);
        shown = vec4(mix(shown.rgb, p_obstacle_color, solid), max(shown.a, solid));
        height = mix(height, p_obstacle_height * (1.0 - rounding * rounding), solid);
    }
    compositeOut = vec4(fitHalf(shown.rgb), shown.a);
    heightOut = height;
}

// Blurs the map by the sun's disc, and moves red and blue to where they lie beside green. Even flat water
// bends them apart, and that gives each bright line its fringes.
#include "caustics/sun.glsl"

vec3 blurred(vec2 uv, vec2 radius) {
    vec2 mirrored = vec2(radius.x, -radius.y);
    return 0.25 * (focusedFiltered(uv + radius) + focusedFiltered(uv - radius) + focusedFiltered(uv + mirrored) +
                   focusedFiltered(uv - mirrored)).rgb;
}

// How far sunlight drifts over each metre that it sinks, as a share of the map.
vec2 driftOf(float index) {
    vec3 ray = underFlatWater(index);
    return ray.xy / -ray.z / d_extent;
}

void update(ivec2 texel) {
    vec2 uv = uvOf(texel);
    vec2 size = vec2(gridSize());
    float depth = surfaceAt(ivec2(uv * vec2(surfaceSize()))).y;
    // Taps more than a texel out would show each line twice.
    vec2 radius = clamp(0.5 * sunRadius * depth / liquid_index.g / d_extent * size, 0.35, 1.0) / size;
    vec2 green = uv + depth * driftOf(liquid_index.g);
    causticsOut = vec4(blurred(green - depth * driftOf(liquid_index.r), radius).r, blurred(uv, radius).g,
                       blurred(green - depth * driftOf(liquid_index.b), radius).b, 1.0);
}

// One frame of a buffer: cropped, and averaged over each texel in linear light.
#include "bake/window.glsl"
#include "lib/color.glsl"

// As core/export/bake/recipe.h lists them.
#define TREAT_VALUES 0
#define TREAT_HEIGHT 1
#define TREAT_LAYER 2
#define TREAT_LIGHT 3
#define TREAT_PICTURE 4

vec3 shown(vec3 light) {
#if AS_SHOWN
    return toneCurve(light * exp2(p_exposure), p_bleach);
#else
    return light;
#endif
}

#if TREATMENT == TREAT_LAYER && !OVER_AMBIENT
vec4 layerOf(vec4 composite) {
    return vec4(shown(composite.rgb), saturate(composite.a));
}
#elif TREATMENT == TREAT_LAYER
// Takes the ambient colour out from under the effect. Ink absorbs each channel by its own amount, so alpha
// follows the darkest, and what the others let through goes back in as colour.
vec4 layerOf(vec4 composite) {
    vec3 color = shown(composite.rgb);
    vec3 ambient = shown(p_ambient_color);
    // Less than this share of the ambient colour is rounding, which must leave empty space empty.
    const float rounding = 1e-5;
    vec3 absorbed = (ambient * (1.0 - rounding) - color) / max(ambient, 1e-6);
    float alpha = saturate(max(composite.a, largest(absorbed)));
    vec3 light = color - ambient * (1.0 - alpha);
    return vec4(light * step(rounding * ambient * (1.0 - alpha), light), alpha);
}
#endif

float edgeFade(vec2 content) {
    vec2 inside = (0.5 - abs(content - 0.5)) / max(bake_edge_fade, 1e-6);
    vec2 fade = mix(vec2(1.0), smoothstep(0.0, 1.0, inside), greaterThan(bake_edge_fade, vec2(0.0)));
    return fade.x * fade.y;
}

vec4 sampleAt(vec2 content) {
    vec4 value = widen(sourceLerp(sourceUv(content) * vec2(sourceSize()) - 0.5));
#if TREATMENT == TREAT_LAYER
    return layerOf(value) * edgeFade(content);
#elif TREATMENT == TREAT_HEIGHT
    return value * edgeFade(content);
#elif TREATMENT == TREAT_LIGHT
    return vec4(value.rgb, 1.0);
#elif TREATMENT == TREAT_PICTURE
    return vec4(decodeSrgb(value.rgb), 1.0);
#else
    return value;
#endif
}

void update(ivec2 cell) {
    vec4 sum = vec4(0.0);
    for (int index = 0; index < SAMPLES * SAMPLES; ++index) {
        vec2 offset = (vec2(index % SAMPLES, index / SAMPLES) + 0.5) / float(SAMPLES);
        sum += sampleAt(contentUv(vec2(cell) + offset));
    }
    frameOut = sum / float(SAMPLES * SAMPLES);
}

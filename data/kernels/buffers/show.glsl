// Turns a buffer's values into a picture. The colours here are already in sRGB.
#include "lib/color.glsl"

const int lightStyle = 0;
const int velocityStyle = 1;
const int divergingStyle = 2;
const int greyStyle = 3;
const int heatStyle = 4;
const int normalStyle = 6;

void update(ivec2 pixel) {
    vec2 texel = uvOf(pixel) * vec2(valueSize()) - 0.5;
    // Red-black leaves its divergence on a chequerboard, which beats against the pixels unless magnified.
    vec2 spread = vec2(gridSize().x < 4 * valueSize().x && STYLE == divergingStyle ? 0.5 : 0.0, 0.0);
    vec4 value = 0.5 * (valueLerp(texel - spread) + valueLerp(texel + spread));
    // Squeezed into -1 to 1, so that no value clips and small ones still show.
    vec4 level = value / (abs(value) + show_scale);
    float strength = abs(level.x);

    vec3 color;
    if (STYLE == lightStyle) {
        color = encodeSrgb(toneCurve(value.rgb / show_scale, 0.0));
    } else if (STYLE == velocityStyle) {
        color = encodeSrgb(vec3(0.5 + 0.5 * level.xy, 0.0));
    } else if (STYLE == divergingStyle) {
        color = mix(vec3(0.07), level.x > 0.0 ? vec3(1.0, 0.5, 0.2) : vec3(0.2, 0.6, 1.0), strength);
    } else if (STYLE == greyStyle) {
        color = vec3(0.5 + 0.5 * level.x);
    } else if (STYLE == normalStyle) {
        color = 0.5 + 0.5 * value.xyz;
    } else if (STYLE == heatStyle) {
        color = mix(mix(vec3(0.03, 0.02, 0.08), vec3(0.75, 0.2, 0.35), saturate(2.0 * strength)), vec3(1.0, 0.95, 0.6),
                    saturate(2.0 * strength - 1.0));
    } else {
        color = vec3(0.5 + 0.5 * level.xy, value.z / (value.z + 0.05)) * smoothstep(0.0, 0.1, value.a);
    }
    pictureOut = vec4(color, 1.0);
}

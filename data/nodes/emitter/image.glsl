#include "lib/color.glsl"

Emitter evaluate(Site at) {
    vec2 pixels = vec2(pictureSize());
    vec2 texel = rotated(at.position - p_center, -radians(p_angle)) / p_size * max(pixels.x, pixels.y) + 0.5 * pixels;
    vec4 pixel = texel == clamp(texel, vec2(0.0), pixels) ? pictureLerp(texel - 0.5) : vec4(0.0);
    vec3 color = decodeSrgb(pixel.rgb);
    return emission(pixel.a * largest(color), color, p_stimulus, p_heat);
}

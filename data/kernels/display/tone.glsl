#include "lib/color.glsl"
#include "lib/noise.glsl"

void update(ivec2 pixel) {
    vec3 light = lightFiltered(uvOf(pixel)).rgb * exp2(p_exposure);
    float dither = 0.0;
#if THROUGH_LENS
    vec2 offCenter = uvOf(pixel) - 0.5;
    light *= 1.0 - p_vignette * smoothstep(0.05, 0.5, dot(offCenter, offCenter));
    // Eight bits would band the dark gradients of a night sea.
    dither = (unpackRandom(hashCell(pixel, 0)).x - 0.5) / 255.0;
#endif
    pictureOut = vec4(encodeSrgb(toneCurve(light, p_bleach)) + dither, 1.0);
}

#include "lib/color.glsl"
#include "lib/noise.glsl"

void update(ivec2 pixel) {
    vec3 light = lightFiltered(uvOf(pixel)).rgb * exp2(p_exposure);
#if VIEW_AIDS
    light *= view_aids.x;
#endif
    float dither = 0.0;
#if THROUGH_LENS
    vec2 offCenter = uvOf(pixel) - 0.5;
    light *= 1.0 - p_vignette * smoothstep(0.05, 0.5, dot(offCenter, offCenter));
    // Eight bits would band the dark gradients of a night sea.
    dither = (unpackRandom(hashCell(pixel, 0)).x - 0.5) / 255.0;
#endif
    pictureOut = vec4(encodeSrgb(toneCurve(light, p_bleach)) + dither, 1.0);
#if VIEW_AIDS
    // From here up, doubling the light moves the picture by less than one level in 255.
    const float clipped = 16.0;
    if (view_aids.y > 0.0 && largest(light) >= clipped) {
        int stripeWidth = max(gridSize().y / 120, 2);
        pictureOut = (pixel.x + pixel.y) / stripeWidth % 2 == 0 ? vec4(1.0, 0.0, 0.25, 1.0) : vec4(0.0, 0.0, 0.0, 1.0);
    }
#endif
}

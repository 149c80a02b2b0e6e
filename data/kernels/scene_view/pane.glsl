// One face of glass. A pane has two, and so each takes half of its colour.
#include "lib/optics.glsl"

float mirroredByGlass(float cosine) {
    return fresnelExact(clamp(cosine, 0.02, 1.0), vec3(1.5)).x;
}

// Optical depths add up in any order, so the faces need no sorting.
vec3 opticalDepthOfGlass(vec3 color, float cosine) {
    return -0.5 * log(clamp(color, 1e-3, 1.0)) - log(1.0 - mirroredByGlass(cosine));
}

// Surface tension, as the ghost fluid method has it: the pressure just inside the surface is σκ and not zero.
// That is the same as a push on each face that crosses the surface.
#include "flip/grid.glsl"
#include "flip/surface.glsl"

// The second derivative of the smoothed heights along two axes.
float twistAt(int i, int side, int up) {
    return 0.25 * (smoothedOf[i + side + up] - smoothedOf[i + side - up] - smoothedOf[i - side + up] + smoothedOf[i - side - up]);
}

// The sum of both curvatures, per cell. It is positive on a drop.
float curvatureAt(int i) {
    // Anything sharper cannot be told from the grain. An even pressure moves nothing, so a thinner jet is left
    // in peace, where its noise would tear it.
    const float sharpest = 0.7;
    vec3 slope = 0.5 * (after(smoothedOf, i) - before(smoothedOf, i));
    vec3 bend = after(smoothedOf, i) + before(smoothedOf, i) - 2.0 * smoothedOf[i];
    vec3 twist = vec3(twistAt(i, strides.y, strides.z), twistAt(i, strides.z, strides.x), twistAt(i, strides.x, strides.y));
    float square = max(dot(slope, slope), 1e-4);
    float across = dot(bend, slope * slope) + 2.0 * dot(twist, slope.yzx * slope.zxy);
    return clamp((total(bend) - across / square) * inversesqrt(square), -sharpest, sharpest);
}

// On the face between a cell and the one before it, in the direction of the axis.
float pullAcross(int index, int other) {
    float here = surfaceOf[index];
    float there = surfaceOf[other];
    if ((here < 0.0) == (there < 0.0)) {
        return 0.0;
    }
    return sign(there - here) * capillary_speed * mix(curvatureAt(index), curvatureAt(other), here / (here - there));
}

void run() {
    int index = threadIndex();
    if (!inBox(cellOfIndex(index))) {
        return;
    }
    vec3 ease = conductance(index);
    vec3 pull = vec3(ease.x > 0.0 ? pullAcross(index, index - strides.x) : 0.0, ease.y > 0.0 ? pullAcross(index, index - strides.y) : 0.0,
                     ease.z > 0.0 ? pullAcross(index, index - strides.z) : 0.0);
    drivenOf[index] = carriedOf[index] + widen(ease * pull);
}

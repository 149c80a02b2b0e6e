#include "lib/contact.glsl"

vec4 trackingOver(ivec2 cell) {
    if (trackingBlankAround(cell)) {
        return vec4(0.0);
    }
    return trackingWithin(cell);
}

// How far an object hides the cells under it.
float maskOver(ivec2 cell) {
    if (trackingBlankAround(cell)) {
        return 0.0;
    }
    return p_collision_mask * coreOf(trackingWithin(cell), p_ring_width);
}

#include "lib/contact.glsl"

vec4 trackingOver(ivec2 cell) {
    if (trackingBlank(cell, vec2(cell))) {
        return vec4(0.0);
    }
    return trackingWithin(cell);
}

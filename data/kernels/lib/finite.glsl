// Zero in place of NaN and infinity, with which the watchdog finds the leaf node that made one.
#include "lib/site.glsl"

// By its bits, since a driver may assume that isnan() is false.
float finiteOrZero(float value) {
    return (floatBitsToUint(value) & 0x7f800000u) == 0x7f800000u ? 0.0 : value;
}

vec2 finiteOrZero(vec2 value) {
    return vec2(finiteOrZero(value.x), finiteOrZero(value.y));
}

vec3 finiteOrZero(vec3 value) {
    return vec3(finiteOrZero(value.xy), finiteOrZero(value.z));
}

Emitter finiteOrZero(Emitter value) {
    return Emitter(finiteOrZero(value.stimulus), finiteOrZero(value.heat));
}

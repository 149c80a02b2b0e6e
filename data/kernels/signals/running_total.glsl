// What cycles() gives, for a rate that changes. Whole turns and the fraction are kept apart, so that a slow
// rate is not lost to rounding.
#include "lib/signal.glsl"

float evaluate() {
    float fraction = memory.y + p_rate * signalSeconds;
    memory.xy = vec2(mod(memory.x + floor(fraction), 256.0), fract(fraction));
    return memory.x + memory.y;
}

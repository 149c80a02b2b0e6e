// The step of its recording that a detector has reached, over two laps, and the way on to the next.
#include "lib/signal.glsl"

vec3 evaluate() {
    float fraction = memory.y + p_speed / recorded_speed * signalSeconds / stepSeconds();
    // The half keeps a whole number of laps clear of mod's rounding.
    memory.xy = vec2(floor(mod(memory.x + floor(fraction) + 0.5, 2.0 * recorded_steps)), fract(fraction));
    return vec3(memory.xy, 0.0);
}

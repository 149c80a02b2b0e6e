#include "lib/signal.glsl"

// It remembers the seconds left of its pulse and of its cooldown, and whether the input was above the level.
float evaluate() {
    // Half a step of slack keeps rounding from adding a step to either.
    float slack = 0.5 * stepSeconds();
    memory.xy = max(memory.xy - signalSeconds, 0.0);
    bool above = p_input > p_level;
    if (above && memory.z == 0.0 && memory.y < slack) {
        memory.xy = vec2(max(p_duration, stepSeconds()) + stepSeconds() - signalSeconds, p_cooldown);
    }
    memory.z = above ? 1.0 : 0.0;
    return memory.x > slack ? 1.0 : 0.0;
}

#include "lib/signal.glsl"

float evaluate() {
    float lag = p_input > memory.x ? p_attack : p_release;
    memory.x = mix(p_input, memory.x, exp(-signalSeconds / max(lag, 1e-9)));
    return memory.x;
}

#include "lib/spectrum.glsl"

vec3 evaluate() {
    return p_strength * blackbodyColor(p_temperature);
}

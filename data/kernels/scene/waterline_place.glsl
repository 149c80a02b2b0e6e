#include "scene/waterline.glsl"

vec4 evaluate() {
    Waterline line = waterline();
    return vec4(line.middle, line.reach);
}

#include "scene/waterline.glsl"

vec3 evaluate() {
    Waterline line = waterline();
    return vec3(line.radius, p_force, line.draught);
}

#include "flow/cells.glsl"

void update(ivec2 cell) {
    velocityOut = vec2(in_kick(siteAt(inWorld((vec2(cell) + leftFace) * d_cell))).x,
                       in_kick(siteAt(inWorld((vec2(cell) + bottomFace) * d_cell))).y);
}

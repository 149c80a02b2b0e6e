#include "flow/cells.glsl"

float divergenceOf(ivec2 cell) {
    vec2 outflow = vec2(velocityAt(cell + oneRight).x, velocityAt(cell + oneUp).y) - velocityAt(cell);
    return isLiquid(cell, facesAt(cell)) ? (outflow.x + outflow.y) / d_cell : 0.0;
}

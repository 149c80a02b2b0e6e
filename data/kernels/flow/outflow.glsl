#include "flow/cells.glsl"

float outflowOf(ivec2 cell) {
    vec2 outflow = vec2(velocityAt(cell + oneRight).x, velocityAt(cell + oneUp).y) - velocityAt(cell);
    return (outflow.x + outflow.y) / d_cell;
}

float divergenceOf(ivec2 cell) {
    return isLiquid(cell, facesAt(cell)) ? outflowOf(cell) : 0.0;
}

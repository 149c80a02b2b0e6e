// This grid has no padding, so every texel is a cell.
#include "flow/outflow.glsl"

void update(ivec2 cell) {
    valueOut = widen(total(facesAt(cell)) > 0.0 ? outflowOf(cell) : 0.0);
}

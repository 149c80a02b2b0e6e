// Half an iteration: relaxes the cells of one colour of a chequerboard.
#include "pressure/stencil.glsl"

void update(ivec2 cell) {
    solutionOut = ((cell.x + cell.y) & 1) == COLOR ? relaxed(cell) : solutionAt(cell);
}

// Half an iteration of red-black that overshoots. The loop around it counts iterations.
#include "pressure/stencil.glsl"
#include "pressure/stride.glsl"

void update(ivec2 cell) {
    float stride = min(strideOf(2 * loopIndex() + COLOR, 2 * TOTAL, solvingOrder), longestStrideOf(cell, gridSize() - padding));
    solutionOut = ((cell.x + cell.y) & 1) == COLOR ? mix(solutionAt(cell), relaxed(cell), stride) : solutionAt(cell);
}

// One of HALF_SWEEPS: moves the cells of one colour of a chequerboard past their balance.
#include "pressure/stencil.glsl"
#include "multigrid/levels.glsl"

void update(ivec2 cell) {
    float stride = min(strideOf(loopIndex(), HALF_SWEEPS, smoothingOrder), longestStrideOf(cell, gridCells()));
    bool moves = ((cell.x + cell.y + loopIndex()) & 1) == 0;
    solutionOut = moves ? mix(solutionAt(cell), relaxed(cell), stride) : solutionAt(cell);
}

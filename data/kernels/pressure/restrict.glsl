// Sums the residual of four fine cells into one coarse cell.
#include "flow/cells.glsl"

float childAt(ivec2 child) {
    return all(lessThan(child, residualSize())) ? residualAt(child) : 0.0;
}

void update(ivec2 cell) {
    ivec2 first = 2 * cell;
    sourceOut = childAt(first) + childAt(first + oneRight) + childAt(first + oneUp) + childAt(first + 1);
    solutionOut = 0.0;
}

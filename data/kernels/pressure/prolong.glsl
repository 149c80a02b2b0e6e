// Adds the coarse correction, sloped towards each neighbour as far as liquid can reach that neighbour.
#include "flow/cells.glsl"

float slopeTowards(ivec2 cell, int axis) {
    ivec2 parent = cell / 2;
    int far = cell[axis] & 1;
    ivec2 neighbor = parent + (axis == 0 ? oneRight : oneUp) * (2 * far - 1);
    float beyond = isCellOf(neighbor, coarseSize()) ? coarseAt(neighbor) : 0.0;
    bool onlyChild = far == 0 && cell[axis] + 1 == (gridSize() - padding)[axis];
    return onlyChild ? 0.0 : 0.25 * min(coarseFacesAt(parent)[2 * axis + far], 2.0) * (beyond - coarseAt(parent));
}

void update(ivec2 cell) {
    float correction = coarseAt(cell / 2) + slopeTowards(cell, 0) + slopeTowards(cell, 1);
    solutionOut = isLiquid(cell, facesAt(cell)) ? solutionAt(cell) + correction : 0.0;
}

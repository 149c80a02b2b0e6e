// A level's first guess is the coarser level's solution.
#include "flow/cells.glsl"
#include "multigrid/levels.glsl"
#include "multigrid/parent.glsl"

void update(ivec2 cell) {
    solutionOut = isLiquid(cell, facesAt(cell)) ? heightOn(planeAbout(cell), cell, gridCells()) : 0.0;
}

// The two coarsest levels as a dispatch of their own, below a level that cannot run in windows.
#include "flow/cells.glsl"
#include "multigrid/levels.glsl"
#include "multigrid/bottom.glsl"

void run() {
    solveBottom();
    for (int color = 0; color < 2; ++color) {
        ivec2 cell = ownCellOf(bottomLevel(), color);
        if (within(cell, bottomCells)) {
            solutionStore(cell, coarseAt(cell));
        }
    }
}

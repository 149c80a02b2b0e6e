// Spreads the particles over the cells.
#include "particles/box.glsl"
#include "particles/tiles.glsl"
#include "pbf/cells.glsl"

void run() {
    if (threadIndex() < livingCount()) {
        Corners corners = cornersAround(pointsOf[threadIndex()].xyz);
        for (int i = 0; i < 8; ++i) {
            atomicAdd(massOf[rimmedIndex(cellOf(corners, i))], int(ceil(wholeParticle * shareOf(corners, i))));
        }
    }
}

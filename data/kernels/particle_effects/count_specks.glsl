// Counts the specks in each cell.
#include "particles/box.glsl"

void run() {
    int slot = threadIndex();
    if (slot < specksOf.length() && specksOf[slot].w > 0.0) {
        atomicAdd(amountOf[flatten(cellAround(toBox(specksOf[slot].xyz)), boxCells)], 1);
    }
}

// Each particle adds itself to the grid.
#include "flip/grid.glsl"
#include "flip/sums.glsl"
#include "particles/tiles.glsl"

void add(int plane, ivec3 cell, int amount) {
    atomicAdd(sumAt(plane, indexOfCell(cell)), amount);
}

#include "flip/deposit.glsl"

void run() {
    if (threadIndex() < livingCount()) {
        deposit(threadIndex());
    }
}

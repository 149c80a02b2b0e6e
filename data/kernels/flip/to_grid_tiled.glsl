// The same sums as to_grid.glsl. A work group gathers one tile's in shared memory first, which leaves a
// twentieth of the atomics for the grid.
#include "flip/grid.glsl"
#include "flip/sums.glsl"
#include "particles/tiles.glsl"

const ivec3 window = ivec3(tileSide + 2);
const int windowCells = window.x * window.y * window.z;

shared int gathered[planeCount * windowCells];

ivec3 windowCorner() {
    return ivec3(gl_WorkGroupID) * tileSide - 1;
}

void add(int plane, ivec3 cell, int amount) {
    atomicAdd(gathered[plane * windowCells + flatten(clamp(cell - windowCorner(), ivec3(0), window - 1), window)], amount);
}

#include "flip/deposit.glsl"

void run() {
    const int threads = int(gl_WorkGroupSize.x);
    int thread = int(gl_LocalInvocationIndex);
    int key = flatten(ivec3(gl_WorkGroupID), boxTiles) * tileCells;
    int first = startsOf[key];
    int count = startsOf[key + tileCells] - first;
    if (count == 0) {
        return;
    }
    for (int i = thread; i < planeCount * windowCells; i += threads) {
        gathered[i] = 0;
    }
    barrier();
    // Each thread takes a run of particles, so that neighbouring threads seldom add to one cell.
    int share = (count + threads - 1) / threads;
    for (int i = thread * share; i < min(thread * share + share, count); ++i) {
        deposit(first + i);
    }
    barrier();
    for (int i = thread; i < planeCount * windowCells; i += threads) {
        if (gathered[i] != 0) {
            ivec3 cell = windowCorner() + unflatten(i % windowCells, window);
            atomicAdd(sumAt(i / windowCells, indexOfCell(cell)), gathered[i]);
        }
    }
}

// ITERATIONS of red_black.glsl in one dispatch. Each thread keeps a 2x2 block of cells in registers, two
// of each colour, and publishes them in shared memory. Each half iteration spoils one more ring of the
// window, so only the tile in its middle is stored.
#include "flow/cells.glsl"

const int halo = 2 * ITERATIONS;
const int pitch = groupSize + 2;

// One plane for each corner of a block, so that a warp's reads never share a bank. The border is never
// written: it can only reach cells that are spoilt anyway.
shared float planes[4][pitch * pitch];

struct Cell {
    vec4 weights;
    float bias;
    float value;
};

Cell load(ivec2 cell) {
    vec4 faces = facesAt(cell);
    bool liquid = isLiquid(cell, faces);
    float scale = liquid ? 1.0 / total(faces) : 0.0;
    return Cell(faces * scale, -sourceAt(cell) * scale, liquid ? solutionAt(cell) : 0.0);
}

float relax(inout Cell cell, float left, float right, float below, float above) {
    cell.value = dot(cell.weights, vec4(left, right, below, above)) + cell.bias;
    return cell.value;
}

void store(ivec2 cell, Cell result) {
    if (all(lessThan(cell, gridSize()))) {
        solutionStore(cell, result.value);
    }
}

void run() {
    ivec2 thread = ivec2(gl_LocalInvocationID.xy);
    ivec2 corner = ivec2(gl_WorkGroupID.xy) * tileSize + 2 * thread - halo;
    int own = (thread.y + 1) * pitch + thread.x + 1;

    Cell lowerLeft = load(corner);
    Cell lowerRight = load(corner + oneRight);
    Cell upperLeft = load(corner + oneUp);
    Cell upperRight = load(corner + 1);
    planes[1][own] = lowerRight.value;
    planes[2][own] = upperLeft.value;

    for (int iteration = 0; iteration < ITERATIONS; ++iteration) {
        barrier();
        planes[0][own] = relax(lowerLeft, planes[1][own - 1], lowerRight.value, planes[2][own - pitch], upperLeft.value);
        planes[3][own] = relax(upperRight, upperLeft.value, planes[2][own + 1], lowerRight.value, planes[1][own + pitch]);
        barrier();
        planes[1][own] = relax(lowerRight, lowerLeft.value, planes[0][own + 1], planes[3][own - pitch], upperRight.value);
        planes[2][own] = relax(upperLeft, planes[3][own - 1], upperRight.value, lowerLeft.value, planes[0][own + pitch]);
    }

    ivec2 margin = min(thread, groupSize - 1 - thread);
    if (min(margin.x, margin.y) >= halo / 2) {
        store(corner, lowerLeft);
        store(corner + oneRight, lowerRight);
        store(corner + oneUp, upperLeft);
        store(corner + 1, upperRight);
    }
}

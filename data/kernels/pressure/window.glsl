// ITERATIONS of red_black.glsl or chebyshev.glsl within a work group. Each thread keeps a 2x2 block of cells
// in registers, two of each colour, and publishes them in shared memory. Each half iteration spoils one more
// ring of the window, so only its middle is exact in the end. It follows flow/cells.glsl.
#include "pressure/stride.glsl"

const int halo = groupSize - tileSize / 2;
const int pitch = groupSize + 2;

// One plane for each corner of a block, so that a warp's reads never share a bank. The border is never
// written: it can only reach cells that are spoilt anyway.
shared float planes[4][pitch * pitch];

struct Cell {
    vec4 weights;
    float bias;
    float value;
};

ivec2 windowCorner() {
    return ivec2(gl_WorkGroupID.xy) * tileSize - halo;
}

Cell load(ivec2 cell, float source, float guess) {
    vec4 faces = facesAt(cell);
    bool liquid = isLiquid(cell, faces);
    float scale = liquid ? 1.0 / total(faces) : 0.0;
    return Cell(faces * scale, -source * scale, liquid ? guess : 0.0);
}

float relax(inout Cell cell, int index, float left, float right, float below, float above) {
    float balanced = dot(cell.weights, vec4(left, right, below, above)) + cell.bias;
#if TOTAL > 0
    balanced = mix(cell.value, balanced, strideOf(2 * (FIRST + PER_TURN * loopIndex()) + index, 2 * TOTAL, solvingOrder));
#endif
    cell.value = balanced;
    return balanced;
}

// Returns the thread's own block, row by row.
vec4 solveWindow() {
    ivec2 thread = ivec2(gl_LocalInvocationID.xy);
    ivec2 corner = windowCorner() + 2 * thread;
    int own = (thread.y + 1) * pitch + thread.x + 1;

    vec4 source = sourceQuad(corner);
    vec4 guess = guessQuad(corner);
    Cell lowerLeft = load(corner, source.x, guess.x);
    Cell lowerRight = load(corner + oneRight, source.y, guess.y);
    Cell upperLeft = load(corner + oneUp, source.z, guess.z);
    Cell upperRight = load(corner + 1, source.w, guess.w);
    planes[1][own] = lowerRight.value;
    planes[2][own] = upperLeft.value;

    for (int red = 0; red < 2 * ITERATIONS; red += 2) {
        barrier();
        planes[0][own] = relax(lowerLeft, red, planes[1][own - 1], lowerRight.value, planes[2][own - pitch], upperLeft.value);
        planes[3][own] = relax(upperRight, red, upperLeft.value, planes[2][own + 1], lowerRight.value, planes[1][own + pitch]);
        barrier();
        planes[1][own] = relax(lowerRight, red + 1, lowerLeft.value, planes[0][own + 1], planes[3][own - pitch], upperRight.value);
        planes[2][own] = relax(upperLeft, red + 1, planes[3][own - 1], upperRight.value, lowerLeft.value, planes[0][own + pitch]);
    }
    return vec4(lowerLeft.value, lowerRight.value, upperLeft.value, upperRight.value);
}

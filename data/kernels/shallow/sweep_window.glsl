// Both halves of sweep.glsl in one dispatch, with shared memory between them. Each thread marches over STRIDES
// cells, which halves the arithmetic and the fetches.
#include "shallow/column.glsl"
#include "shallow/edges.glsl"
#include "shallow/march.glsl"

const int halo = 2;
const int rows = tileSize + 2 * halo;
const int marchesPerLine = tileSize / STRIDES;
const int pitch = tileSize + 1; // Odd, to spread the rows over the banks.

shared vec4 swept[rows * pitch];

// Places count from the tile's lower left corner.
ivec2 cellAt(ivec2 place) {
    return ivec2(gl_WorkGroupID.xy) * tileSize + place;
}

vec4 inRow(ivec2 place, int offset) {
    ivec2 cell = cellAt(place + offset * oneRight);
    return withSides(columnsAt(cell), cell);
}

vec4 inColumn(ivec2 place, int offset) {
    return withEnds(swept[(place.y + offset + halo) * pitch + place.x], cellAt(place + offset * oneUp)).xywz;
}

void sweepRow(ivec2 first) {
    March march = marchFrom(inRow(first, -2), inRow(first, -1), inRow(first, 0), inRow(first, 1));
    for (int offset = 0; offset < STRIDES; ++offset) {
        ivec2 place = first + offset * oneRight;
        swept[(place.y + halo) * pitch + place.x] = stride(march, inRow(place, 2), driveAt(cellAt(place)).xz);
    }
}

void sweepColumn(ivec2 first) {
    March march = marchFrom(inColumn(first, -2), inColumn(first, -1), inColumn(first, 0), inColumn(first, 1));
    for (int offset = 0; offset < STRIDES; ++offset) {
        ivec2 place = first + offset * oneUp;
        vec4 column = stride(march, inColumn(place, 2), driveAt(cellAt(place)).yz).xywz;
        if (all(lessThan(cellAt(place), gridSize()))) {
            columnsStore(cellAt(place), column);
        }
    }
}

void run() {
    int thread = int(gl_LocalInvocationIndex);
    if (thread < rows * marchesPerLine) {
        sweepRow(ivec2(thread % marchesPerLine * STRIDES, thread / marchesPerLine - halo));
    }
    barrier();
    if (thread < tileSize * marchesPerLine) {
        sweepColumn(ivec2(thread % tileSize, thread / tileSize * STRIDES));
    }
}

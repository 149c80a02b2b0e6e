// The two coarsest levels within one work group: the bottom, whose faces and source are the `finer` fields,
// and the base below it. Each thread keeps a red and a black cell in registers. It follows levels.glsl.
#include "multigrid/children.glsl"
#include "multigrid/resistors.glsl"

// A level's values lie in `slots` from `first` on: all red cells row by row, and then all black ones.
struct Level {
    ivec2 cells;
    int pairsPerRow;
    int pairs;
    int first;
};

const ivec2 bottomCells = ivec2(BOTTOM_X, BOTTOM_Y);
const ivec2 baseCells = (bottomCells + ratio - 1) / ratio;
const int baseCount = baseCells.x * baseCells.y;
const int bottomPairs = (bottomCells.x + 1) / 2 * bottomCells.y;
const int basePairs = (baseCells.x + 1) / 2 * baseCells.y;
const int surroundings = 2 * (bottomPairs + basePairs);

shared float slots[surroundings + 1];
shared vec2 baseFaces[2 * baseCount];
shared float baseSources[baseCount];

struct Unknown {
    vec4 weights;
    float bias;
    float value;
    float longestStride;
    int slot;
    ivec4 around;
};

Level bottomLevel() {
    return Level(bottomCells, (bottomCells.x + 1) / 2, bottomPairs, 0);
}

Level baseLevel() {
    return Level(baseCells, (baseCells.x + 1) / 2, basePairs, 2 * bottomPairs);
}

int slotOf(Level level, ivec2 cell) {
    ivec2 held = acrossSeams(cell, level.cells);
    int slot = level.first + ((held.x + held.y) & 1) * level.pairs + held.y * level.pairsPerRow + held.x / 2;
    return within(held, level.cells) ? slot : surroundings;
}

ivec2 ownCellOf(Level level, int color) {
    int thread = int(gl_LocalInvocationIndex);
    int row = thread / level.pairsPerRow;
    return ivec2(2 * (thread % level.pairsPerRow) + ((row + color) & 1), row);
}

Unknown unknownOf(Level level, int color, vec4 faces, float source, float guess) {
    ivec2 cell = ownCellOf(level, color);
    bool liquid = within(cell, level.cells) && total(faces) > 0.0;
    float scale = liquid ? 1.0 / total(faces) : 0.0;
    return Unknown(faces * scale, liquid ? -source * scale : 0.0, liquid ? guess : 0.0, longestStrideOf(cell, level.cells),
                   level.first + color * level.pairs + int(gl_LocalInvocationIndex),
                   ivec4(slotOf(level, cell - oneRight), slotOf(level, cell + oneRight), slotOf(level, cell - oneUp),
                         slotOf(level, cell + oneUp)));
}

void moveUnknown(Level level, inout Unknown unknown, float stride) {
    bool owns = int(gl_LocalInvocationIndex) < level.pairs;
    if (owns) {
        vec4 around = vec4(slots[unknown.around.x], slots[unknown.around.y], slots[unknown.around.z], slots[unknown.around.w]);
        unknown.value = mix(unknown.value, dot(unknown.weights, around) + unknown.bias, min(stride, unknown.longestStride));
    }
#if ODD_SEAMS == 1
    // There a cell has a neighbour of its own colour.
    barrier();
#endif
    if (owns) {
        slots[unknown.slot] = unknown.value;
    }
    barrier();
}

// `halfSweeps` is odd.
void smoothLevel(Level level, Unknown red, Unknown black, int halfSweeps) {
    if (int(gl_LocalInvocationIndex) < level.pairs) {
        slots[red.slot] = red.value;
        slots[black.slot] = black.value;
    }
    barrier();
    moveUnknown(level, red, strideOf(0, halfSweeps, smoothingOrder));
    for (int index = 1; index < halfSweeps; index += 2) {
        moveUnknown(level, black, strideOf(index, halfSweeps, smoothingOrder));
        moveUnknown(level, red, strideOf(index + 1, halfSweeps, smoothingOrder));
    }
}

// Three threads share the fetches of each cell.
void coarsenBottom() {
    int thread = int(gl_LocalInvocationIndex);
    int index = thread % baseCount;
    ivec2 cell = ivec2(index % baseCells.x, index / baseCells.x);
    if (thread < 2 * baseCount) {
        baseFaces[thread] = conductancesOf(cell, thread < baseCount ? oneRight : oneUp, bottomCells);
    } else if (thread < 3 * baseCount) {
        baseSources[index] = sourceOfChildren(cell, bottomCells);
    }
    if (thread == 0) {
        slots[surroundings] = 0.0;
    }
    barrier();
}

int baseIndexOf(ivec2 cell) {
    ivec2 held = min(cell, baseCells - 1);
    return held.y * baseCells.x + held.x;
}

vec4 baseFacesOf(ivec2 cell) {
    return vec4(baseFaces[baseIndexOf(cell)], baseFaces[baseCount + baseIndexOf(cell)]);
}

Unknown baseUnknown(int color) {
    ivec2 cell = ownCellOf(baseLevel(), color);
    return unknownOf(baseLevel(), color, baseFacesOf(cell), baseSources[baseIndexOf(cell)], 0.0);
}

// Both cells of a pair lie on the same sides of the same parent.
vec3 basePlaneAbout(ivec2 cell) {
    ivec2 parent = cell / ratio;
    ivec2 sides = sidesOf(cell);
    vec2 beyond = vec2(slots[slotOf(baseLevel(), parent + sides * oneRight)], slots[slotOf(baseLevel(), parent + sides * oneUp)]);
    return planeOf(slots[slotOf(baseLevel(), parent)], baseFacesOf(parent), sides, beyond);
}

// All threads must call it.
void solveBottom() {
    ivec2 red = ownCellOf(bottomLevel(), 0);
    ivec2 black = ownCellOf(bottomLevel(), 1);
    vec4 redFaces = finerFacesAt(red);
    vec4 blackFaces = finerFacesAt(black);
    vec2 sources = vec2(finerSourceAt(red), finerSourceAt(black));

    coarsenBottom();
    smoothLevel(baseLevel(), baseUnknown(0), baseUnknown(1), BASE_HALF_SWEEPS);
    vec3 plane = basePlaneAbout(red);
    smoothLevel(bottomLevel(), unknownOf(bottomLevel(), 0, redFaces, sources.x, heightOn(plane, red, bottomCells)),
                unknownOf(bottomLevel(), 1, blackFaces, sources.y, heightOn(plane, black, bottomCells)), BOTTOM_HALF_SWEEPS);
}

float coarseAt(ivec2 cell) {
    return slots[slotOf(bottomLevel(), cell)];
}

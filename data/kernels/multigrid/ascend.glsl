// prolong.glsl and all HALF_SWEEPS of smooth.glsl in one dispatch, and on the FINEST level products.glsl too.
// Each thread keeps a 2x2 block of cells in registers. Each half sweep spoils one more ring of the window, so
// only the tile in its middle is stored.
#include "flow/cells.glsl"
#include "multigrid/levels.glsl"
#if SOLVES_BOTTOM == 1
// Every group solves the coarsest levels for itself, which is sooner done than one more dispatch.
#include "multigrid/bottom.glsl"
#endif
#include "multigrid/parent.glsl"
#include "multigrid/progress.glsl"

const int halo = HALF_SWEEPS + 1;

// One plane for each corner of a block, so that a warp's reads never share a bank. A read past the window's
// edge lands in a neighbouring row or plane, and reaches only cells that are spoilt anyway.
const int threads = groupSize * groupSize;
const ivec4 planeStarts = threads * ivec4(0, 1, 2, 3);
shared float planes[4 * threads];

struct Cell {
    vec4 faces;
    float scale;
    float source;
    float value;
};

Cell lowerLeft;
Cell lowerRight;
Cell upperLeft;
Cell upperRight;

Cell load(ivec2 cell, float source) {
    vec4 faces = facesAt(cell);
    bool liquid = isLiquid(cell, faces);
    return Cell(liquid ? faces : vec4(0.0), liquid ? 1.0 / total(faces) : 0.0, liquid ? source : 0.0, 0.0);
}

void guess(inout Cell own, vec3 plane, ivec2 cell) {
    own.value = own.scale > 0.0 ? heightOn(plane, cell, gridCells()) : 0.0;
}

ivec4 ownSlots() {
    return planeStarts + int(gl_LocalInvocationIndex);
}

vec4 aroundLowerLeft() {
    return vec4(planes[ownSlots().y - 1], lowerRight.value, planes[ownSlots().z - groupSize], upperLeft.value);
}

vec4 aroundLowerRight() {
    return vec4(lowerLeft.value, planes[ownSlots().x + 1], planes[ownSlots().w - groupSize], upperRight.value);
}

vec4 aroundUpperLeft() {
    return vec4(planes[ownSlots().w - 1], upperRight.value, lowerLeft.value, planes[ownSlots().x + groupSize]);
}

vec4 aroundUpperRight() {
    return vec4(upperLeft.value, planes[ownSlots().z + 1], lowerRight.value, planes[ownSlots().y + groupSize]);
}

float relax(inout Cell own, vec4 around, float stride) {
    own.value = mix(own.value, (dot(own.faces, around) - own.source) * own.scale, stride);
    return own.value;
}

// `depth` is how many rings of the window lie outside the block. A block that is spoilt rests.
void moveRed(int index, int depth) {
    if (index <= depth) {
        planes[ownSlots().x] = relax(lowerLeft, aroundLowerLeft(), strideOf(index, HALF_SWEEPS, smoothingOrder));
        planes[ownSlots().w] = relax(upperRight, aroundUpperRight(), strideOf(index, HALF_SWEEPS, smoothingOrder));
    }
    barrier();
}

void moveBlack(int index, int depth) {
    if (index <= depth) {
        planes[ownSlots().y] = relax(lowerRight, aroundLowerRight(), strideOf(index, HALF_SWEEPS, smoothingOrder));
        planes[ownSlots().z] = relax(upperLeft, aroundUpperLeft(), strideOf(index, HALF_SWEEPS, smoothingOrder));
    }
    barrier();
}

#if FINEST == 1
const int termsSide = tileSize / 2;
#include "multigrid/cell_products.glsl"
#include "multigrid/terms.glsl"
#endif

// Stores a cell of the tile, and returns its share of the dot products.
vec4 finish(ivec2 cell, Cell own, vec4 around, float other) {
    if (!within(cell, gridSize())) {
        return vec4(0.0);
    }
    solutionStore(cell, own.value);
#if FINEST == 1
    float effect = dot(own.faces, around - own.value);
    effectStore(cell, effect);
    return own.scale > 0.0 ? productsOf(effect, other, own.source) : vec4(0.0);
#else
    return vec4(0.0);
#endif
}

void solveWindow(ivec2 corner, int depth) {
    vec4 sources = sourceQuad(corner);
    lowerLeft = load(corner, sources.x);
    lowerRight = load(corner + oneRight, sources.y);
    upperLeft = load(corner + oneUp, sources.z);
    upperRight = load(corner + 1, sources.w);
#if SOLVES_BOTTOM == 1
    solveBottom();
#endif

    // The whole block lies on the same sides of the same parent.
    ivec2 home = address(corner, gridSize(), wraps) & ~1;
    vec3 plane = planeAbout(home);
    guess(lowerLeft, plane, home);
    guess(lowerRight, plane, home + oneRight);
    guess(upperLeft, plane, home + oneUp);
    guess(upperRight, plane, home + 1);
    planes[ownSlots().y] = lowerRight.value;
    planes[ownSlots().z] = upperLeft.value;
    barrier();

    moveRed(0, depth);
    for (int index = 1; index < HALF_SWEEPS; index += 2) {
        moveBlack(index, depth);
        moveRed(index + 1, depth);
    }
}

// A tile that holds nothing but padding would cost a large grid one more wave of groups.
void clearTile(ivec2 tileCorner) {
    int thread = int(gl_LocalInvocationIndex);
    ivec2 along = tileCorner.x == gridCells().x ? oneUp : oneRight;
    if (thread < tileSize) {
        finish(tileCorner + thread * along, Cell(vec4(0.0), 0.0, 0.0, 0.0), vec4(0.0), 0.0);
    }
}

void run() {
    if (hasEnded(progressSoFar())) {
        return;
    }
    ivec2 tileCorner = ivec2(gl_WorkGroupID.xy) * tileSize;
    if (!within(tileCorner, gridCells())) {
        clearTile(tileCorner);
        return;
    }
    ivec2 thread = ivec2(gl_LocalInvocationID.xy);
    ivec2 corner = tileCorner + 2 * thread - halo;
    ivec2 margin = min(thread, groupSize - 1 - thread);
    int depth = 2 * min(margin.x, margin.y);
    vec4 others = vec4(0.0);
#if FINEST == 1
    if (depth >= halo) {
        others = hasMoved() ? moveEffectQuad(corner) : divergenceQuad(corner);
    }
#endif
    solveWindow(corner, depth);

    if (depth >= halo) {
        vec4 products = finish(corner, lowerLeft, aroundLowerLeft(), others.x) +
                        finish(corner + oneRight, lowerRight, aroundLowerRight(), others.y) +
                        finish(corner + oneUp, upperLeft, aroundUpperLeft(), others.z) +
                        finish(corner + 1, upperRight, aroundUpperRight(), others.w);
#if FINEST == 1
        terms[(thread.y - halo / 2) * termsSide + thread.x - halo / 2] = products;
#endif
    }
#if FINEST == 1
    addUpColumns();
    if (gl_LocalInvocationIndex == 0u) {
        partsStore(ivec2(gl_WorkGroupID.xy), sumOfColumns());
    }
#endif
}

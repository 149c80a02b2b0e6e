// coarsen.glsl and, with RESTRICTS, restrict.glsl, with a layer of threads for each axis and one for the source.
#include "flow/cells.glsl"
#include "multigrid/levels.glsl"
#include "multigrid/resistors.glsl"
#if RESTRICTS
#include "multigrid/children.glsl"
#endif

const uint layerThreads = uint(tileSize * tileSize);

shared vec2 conductances[2u * layerThreads];

// In columns two cells wide, since four threads in a row would fetch from four blocks of memory.
ivec2 cellOf(uint thread) {
    uint pair = thread / 2u;
    return ivec2(gl_WorkGroupID.xy) * tileSize + ivec2(2u * (pair / uint(tileSize)) + thread % 2u, pair % uint(tileSize));
}

void run() {
    uint thread = gl_LocalInvocationIndex;
    uint layer = thread / layerThreads;
    ivec2 cell = cellOf(thread % layerThreads);
    ivec2 fineCells = finerFacesSize() - padding;
    if (layer == 0u) {
        conductances[thread] = conductancesOf(cell, oneRight, fineCells);
    } else if (layer == 1u) {
        conductances[thread] = conductancesOf(cell, oneUp, fineCells);
#if RESTRICTS
    } else if (layer == 2u && within(cell, gridSize())) {
        sourceStore(cell, sourceOfChildren(cell, fineCells));
#endif
    }
    barrier();
    if (layer == 0u && within(cell, gridSize())) {
        facesStore(cell, isCell(cell) ? vec4(conductances[thread], conductances[thread + layerThreads]) : vec4(0.0));
    }
}

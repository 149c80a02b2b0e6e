// coarsen.glsl and, with RESTRICTS, restrict.glsl, with a layer of the work group for each axis and one for the
// source. A group is two cells wide, since four threads in a row would fetch from four blocks of memory.
#include "flow/cells.glsl"
#include "multigrid/levels.glsl"
#include "multigrid/resistors.glsl"
#if RESTRICTS
#include "multigrid/children.glsl"
#endif

const uint layerThreads = gl_WorkGroupSize.x * gl_WorkGroupSize.y;

shared vec2 conductances[2u * layerThreads];

void run() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    ivec2 fineCells = finerFacesSize() - padding;
    uint layer = gl_LocalInvocationID.z;
    uint thread = gl_LocalInvocationIndex;
    if (layer == 0u) {
        conductances[thread] = conductancesOf(cell, oneRight, fineCells);
    } else if (layer == 1u) {
        conductances[thread] = conductancesOf(cell, oneUp, fineCells);
#if RESTRICTS
    } else if (within(cell, gridSize())) {
        sourceStore(cell, sourceOfChildren(cell, fineCells));
#endif
    }
    barrier();
    if (layer == 0u && within(cell, gridSize())) {
        facesStore(cell, isCell(cell) ? vec4(conductances[thread], conductances[thread + layerThreads]) : vec4(0.0));
    }
}

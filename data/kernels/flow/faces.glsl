// How freely liquid crosses each face: 1 between two liquid cells, 0 at a solid, and 2 at an open edge,
// where the pressure of the surroundings is only half a cell away.
#include "flow/cells.glsl"

// Half a cell of margin means that no obstacle is thin enough to leak.
bool isClear(ivec2 cell) {
    vec2 center = vec2(address(cell, gridSize(), wraps)) + 0.5;
    return in_obstacles(siteAt(inWorld(center * d_cell))) > 0.5 * d_cell;
}

float conductance(ivec2 low, ivec2 high, int lowEdgeOpen, int highEdgeOpen) {
    if (isCell(low) && isCell(high)) {
        return isClear(low) && isClear(high) ? 1.0 : 0.0;
    }
    bool leaves = (isCell(high) && lowEdgeOpen == 1 && isClear(high)) || (isCell(low) && highEdgeOpen == 1 && isClear(low));
    return leaves ? 2.0 : 0.0;
}

void update(ivec2 cell) {
    facesOut = vec4(conductance(cell - oneRight, cell, OPEN_SIDES, OPEN_SIDES),
                    conductance(cell, cell + oneRight, OPEN_SIDES, OPEN_SIDES),
                    conductance(cell - oneUp, cell, OPEN_BOTTOM, OPEN_TOP),
                    conductance(cell, cell + oneUp, OPEN_BOTTOM, OPEN_TOP));
}

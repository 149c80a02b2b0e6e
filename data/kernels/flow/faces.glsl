// How freely liquid crosses each face: 1 between two liquid cells, 0 at a solid, and 2 at an open edge,
// where the pressure of the surroundings is only half a cell away.
#include "flow/cells.glsl"

// Half a cell of margin means that no obstacle is thin enough to leak.
bool isClear(ivec2 cell) {
    vec2 center = vec2(address(cell, gridSize(), wraps)) + 0.5;
    return in_obstacles(siteAt(inWorld(center * d_cell))) > 0.5 * d_cell;
}

// Whether a place is a cell, and whether it is one of liquid.
bvec2 kindOf(ivec2 cell) {
    bool clear = isClear(cell);
    return bvec2(isCell(cell), isCell(cell) && clear);
}

float conductance(bvec2 low, bvec2 high, int lowEdgeOpen, int highEdgeOpen) {
    bool leaves = (!low.x && lowEdgeOpen == 1 && high.y) || (!high.x && highEdgeOpen == 1 && low.y);
    return low.y && high.y ? 1.0 : leaves ? 2.0 : 0.0;
}

void update(ivec2 cell) {
    bvec2 own = kindOf(cell);
    facesOut = vec4(conductance(kindOf(cell - oneRight), own, OPEN_SIDES, OPEN_SIDES),
                    conductance(own, kindOf(cell + oneRight), OPEN_SIDES, OPEN_SIDES),
                    conductance(kindOf(cell - oneUp), own, OPEN_BOTTOM, OPEN_TOP),
                    conductance(own, kindOf(cell + oneUp), OPEN_BOTTOM, OPEN_TOP));
}

// The conductances of a coarser grid, by the rules for resistors. Averaging instead would close a narrow
// gap more with every level, and the coarse correction would then overshoot.
#include "flow/cells.glsl"

ivec2 fineCells() {
    return fineSize() - padding;
}

// The two fine faces on one side of a line of children, in parallel. `side` is an index into a cell's faces.
float lineConductance(ivec2 child, int side) {
    ivec2 second = child + (side < 2 ? oneUp : oneRight);
    return fineAt(child)[side] + (all(lessThan(second, fineCells())) ? fineAt(second)[side] : 0.0);
}

// From a coarse cell's centre to one of its faces. Nothing, if the cell is only one child wide.
float innerResistance(ivec2 cell, int axis, float faceConductance) {
    ivec2 child = 2 * address(cell, gridSize(), wraps);
    bool wide = isCell(cell) && child[axis] + 1 < fineCells()[axis];
    return wide ? 0.5 / max(lineConductance(child, 2 * axis + 1), min(faceConductance, 2.0)) : 0.0;
}

float conductance(ivec2 cell, int side) {
    int axis = side / 2;
    ivec2 along = axis == 0 ? oneRight : oneUp;
    bool far = side % 2 == 1;
    float face = lineConductance(min(2 * cell + (far ? along : ivec2(0)), fineCells() - 1), side);
    bool ownNeighbor = wraps[axis] && gridSize()[axis] == 1;
    if (face == 0.0 || ownNeighbor) {
        return 0.0;
    }
    return 1.0 / (1.0 / face + (innerResistance(cell, axis, face) + innerResistance(far ? cell + along : cell - along, axis, face)));
}

void update(ivec2 cell) {
    facesOut = isCell(cell) ? vec4(conductance(cell, 0), conductance(cell, 1), conductance(cell, 2), conductance(cell, 3)) : vec4(0.0);
}

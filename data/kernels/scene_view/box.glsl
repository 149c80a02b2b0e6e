// The simulation box, and the arrays over its cells.
const ivec3 boxCells = ivec3(CELLS_X, CELLS_Y, CELLS_Z);

mat3 boxAxes() {
    return mat3(box_x, box_y, box_z);
}

// In cells from its lowest corner.
vec3 inBox(vec3 point) {
    return (point - box_corner) * boxAxes() / box_cell;
}

int indexOfCell(ivec3 cell) {
    ivec3 held = clamp(cell, ivec3(0), boxCells - 1);
    return held.x + CELLS_X * (held.y + CELLS_Y * held.z);
}

ivec3 cellOfIndex(int index) {
    return ivec3(index % CELLS_X, index / CELLS_X % CELLS_Y, index / (CELLS_X * CELLS_Y));
}

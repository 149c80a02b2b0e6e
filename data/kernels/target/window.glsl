// A work group covers a window: the tile that it writes, and a halo that fused operations read.
const int fullHalo = (groupSize - tileSize) / 2;

ivec2 windowCell; // May lie beyond the grid.
ivec2 ownCell;    // The same, wrapped into it.

void enterWindow() {
    windowCell = ivec2(gl_WorkGroupID.xy) * tileSize + ivec2(gl_LocalInvocationID.xy) - fullHalo;
    ownCell = address(windowCell, gridSize(), gridWraps);
}

bool withinHalo(int halo) {
    ivec2 local = ivec2(gl_LocalInvocationID.xy);
    ivec2 margin = min(local, groupSize - 1 - local);
    bool exists = (gridWraps.x || windowCell.x == ownCell.x) && (gridWraps.y || windowCell.y == ownCell.y);
    return exists && min(margin.x, margin.y) >= fullHalo - halo;
}

bool withinTile() {
    return withinHalo(0) && windowCell == ownCell;
}

// Where in shared memory a cell near the thread's own is kept.
int windowIndex(ivec2 cell) {
    ivec2 clamped = clamp(cell, ivec2(0), gridSize() - 1);
    ivec2 offset = ivec2(gridWraps.x ? cell.x : clamped.x, gridWraps.y ? cell.y : clamped.y) - ownCell;
    return int(gl_LocalInvocationIndex) + offset.y * groupSize + offset.x;
}

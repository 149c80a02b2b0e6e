// A work group covers a window: the tile that it writes, and a halo that fused operations read.
const int fullHalo = (groupSize - tileSize) / 2;

ivec2 windowCell; // May lie beyond the grid.
ivec2 ownCell;    // The same, wrapped into it.

void enterWindow() {
#ifdef ROW_ORDER
    // With nothing to share, a row of groups may walk its cells row by row, which suits a processor's caches.
    int width = int(gl_NumWorkGroups.x) * groupSize;
    int along = int(gl_WorkGroupID.x) * groupSize * groupSize + int(gl_LocalInvocationIndex);
    int row = int((float(along) + 0.5) / float(width));
    windowCell = ivec2(along - row * width, int(gl_WorkGroupID.y) * groupSize + row);
#else
    windowCell = ivec2(gl_WorkGroupID.xy) * tileSize + ivec2(gl_LocalInvocationID.xy) - fullHalo;
#endif
    ownCell = address(windowCell, gridSize(), gridWraps);
}

bool withinHalo(int halo) {
    ivec2 local = ivec2(gl_LocalInvocationID.xy);
    ivec2 margin = min(local, groupSize - 1 - local);
    bool exists = (gridWraps.x || windowCell.x == ownCell.x) && (gridWraps.y || windowCell.y == ownCell.y);
    return exists && (halo == fullHalo || min(margin.x, margin.y) >= fullHalo - halo);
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

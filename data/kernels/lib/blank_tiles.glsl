// The memo of a field that is mostly zero counts, for each tile, the last writes that left it blank.
const int blankTileSize = 16;

// A reset and a move of the window change the fields behind the backs of their memos.
bool memosHold() {
    return uCounts.y > 1u && uWindow.zw == vec2(0.0);
}

// Where to gather the four tiles that are nearest to a cell.
vec2 nearestTilesUv(ivec2 cell, ivec2 size) {
    return (vec2(cell) + 0.5) / vec2((size + blankTileSize - 1) & -blankTileSize);
}

float leastBlankWrites(vec4 tiles) {
    return memosHold() ? min(min(tiles.x, tiles.y), min(tiles.z, tiles.w)) : 0.0;
}

float nextBlankWrites(float before, bool marked) {
    return marked ? 0.0 : memosHold() ? min(before + 1.0, 2.0) : 1.0;
}

// Whether all texels near `cell` are known to be zero.
bool $nameBlankAround(ivec2 cell) {
    return leastBlankWrites(textureGather($storage, nearestTilesUv(cell, $nameSize()))) > 0.0;
}

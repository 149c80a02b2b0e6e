// Whether all texels near `cell` are known to be zero, out to a reading at `texel`.
bool $nameBlank(ivec2 cell, vec2 texel) {
    return leastBlankWrites(textureGather($storage, nearestTilesUv(cell, $nameSize()))) > 0.0 && withinNearestTiles(texel, cell);
}

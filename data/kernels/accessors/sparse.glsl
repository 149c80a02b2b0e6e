// The writer's side of a memo. A work group covers one tile.
shared bool $nameMarked;

// Notes a result, and returns whether the texture may lack it.
bool $nameDiffers(vec4 result) {
    float blankWrites = leastBlankWrites(textureGather($storage, nearestTilesUv(ownCell, gridSize())));
    if (result == vec4(0.0)) {
        return blankWrites < 2.0;
    }
    $nameMarked = true;
    return true;
}

vec4 $nameMemo() {
    return widen(nextBlankWrites(texelFetch($storage, ivec2(gl_WorkGroupID.xy), 0).x, $nameMarked));
}

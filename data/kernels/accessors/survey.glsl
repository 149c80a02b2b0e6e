// A memo, in a pass whose work groups are its tiles. Four threads read it for the whole group, since a fetch
// costs as much when all threads ask for the same texel.
shared float $nameLeast[4];
shared float $nameOwn;
shared bool $nameMarked;

void $nameSurvey(int quarter) {
    ivec2 tile = ivec2(gl_WorkGroupID.xy);
    ivec2 middle = tile * blankTileSize + (1 + 2 * ivec2(quarter & 1, quarter >> 1)) * (blankTileSize / 4);
    $nameLeast[quarter] = leastBlankWrites(textureGather($storage, nearestTilesUv(middle, gridSize())));
    if (quarter == 0) {
        $nameOwn = memosHold() ? texelFetch($storage, tile, 0).x : 0.0;
        $nameMarked = false;
    }
}

// Of the four tiles that are nearest to the thread's own cell.
float $nameBlankWrites() {
    uvec2 quarter = gl_LocalInvocationID.xy / uint(blankTileSize / 2);
    return $nameLeast[quarter.x + 2u * quarter.y];
}

// For the writer: notes a result, and returns whether the texture may lack it.
bool $nameLacks(vec4 result) {
    float own = $nameOwn;
    // A NaN is unequal to zero too.
    bool marks = total(abs(result)) != 0.0;
    if (marks) {
        $nameMarked = true;
    }
    return marks || own < 2.0;
}

vec4 $nameNext() {
    return widen(nextBlankWrites($nameOwn, $nameMarked));
}

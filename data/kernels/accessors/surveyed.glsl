// blank.glsl for the thread's own cell, from survey.glsl.
bool $nameBlankAround(ivec2 cell) {
    return $storageBlankWrites() > 0.0;
}

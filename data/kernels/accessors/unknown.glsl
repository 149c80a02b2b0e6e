bool $nameBlank(ivec2 cell, vec2 texel) {
    return false;
}

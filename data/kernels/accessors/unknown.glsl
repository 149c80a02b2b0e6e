bool $nameBlankAround(ivec2 cell) {
    return false;
}

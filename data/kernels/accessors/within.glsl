// For a cell that is known to exist, which spares asking for the size.
$type $nameWithin(ivec2 cell) {
    return texelFetch($storage, cell, 0).$swizzle;
}

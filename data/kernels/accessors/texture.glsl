ivec2 $nameSize() {
    return textureSize($storage, 0);
}
$type $nameAt(ivec2 cell) {
    return texelFetch($storage, address(cell, $nameSize(), $wraps), 0).$swizzle;
}

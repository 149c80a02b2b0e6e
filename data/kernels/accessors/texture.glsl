ivec2 $nameSize() {
    return $size;
}
$type $nameAt(ivec2 cell) {
    return texelFetch($storage, address(cell, $nameSize(), $wraps), 0).$swizzle;
}

$type $nameSmoothRow(ivec2 cell, vec3 weights) {
    return weights.x * $nameAt(cell - oneRight) + weights.y * $nameAt(cell) + weights.z * $nameAt(cell + oneRight);
}

// A quadratic B-spline, with texel centres at whole numbers. Unlike a bilinear one, its slope has no steps.
$type $nameSmooth(vec2 texel) {
    ivec2 cell = ivec2(floor(texel + 0.5));
    vec3 across = quadraticWeights(texel.x - float(cell.x));
    vec3 up = quadraticWeights(texel.y - float(cell.y));
    return up.x * $nameSmoothRow(cell - oneUp, across) + up.y * $nameSmoothRow(cell, across) +
           up.z * $nameSmoothRow(cell + oneUp, across);
}

// Catmull-Rom, held within the nearest four texels so that it never rings.
$type $nameCubic(vec2 texel) {
    ivec2 cell = ivec2(floor(texel));
    vec4 across = catmullRomWeights(texel.x - floor(texel.x));
    vec4 up = catmullRomWeights(texel.y - floor(texel.y));
    $type sum = $type(0.0);
    $type least = $type(huge);
    $type greatest = $type(-huge);
    for (int row = 0; row < 4; ++row) {
        $type left = $nameAt(cell + ivec2(0, row - 1));
        $type right = $nameAt(cell + ivec2(1, row - 1));
        sum += up[row] * (across.x * $nameAt(cell + ivec2(-1, row - 1)) + across.y * left + across.z * right +
                          across.w * $nameAt(cell + ivec2(2, row - 1)));
        if (row == 1 || row == 2) {
            least = min(least, min(left, right));
            greatest = max(greatest, max(left, right));
        }
    }
    return clamp(sum, least, greatest);
}

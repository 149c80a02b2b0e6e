$type $nameRow(ivec2 cell, vec4 weights) {
    return weights.x * $nameAt(cell - oneRight) + weights.y * $nameAt(cell) + weights.z * $nameAt(cell + oneRight) +
           weights.w * $nameAt(cell + 2 * oneRight);
}

// Catmull-Rom, held within the nearest four texels so that it never rings. Where those differ by less than
// `slight` it is bilinear, which saves twelve fetches.
$type $nameCubic(vec2 texel, float slight) {
    ivec2 cell = ivec2(floor(texel));
    vec2 t = texel - vec2(cell);
    $type a = $nameAt(cell);
    $type b = $nameAt(cell + ivec2(1, 0));
    $type c = $nameAt(cell + ivec2(0, 1));
    $type d = $nameAt(cell + ivec2(1, 1));
    $type least = min(min(a, b), min(c, d));
    $type greatest = max(max(a, b), max(c, d));
    $type linear = mix(mix(a, b, t.x), mix(c, d, t.x), t.y);
    float sharpness = saturate(total(widen(greatest - least)) / slight - 1.0);
    if (sharpness == 0.0) {
        return linear;
    }

    vec4 across = catmullRomWeights(t.x);
    vec4 up = catmullRomWeights(t.y);
    $type sum = up.y * (across.x * $nameAt(cell + ivec2(-1, 0)) + across.y * a + across.z * b +
                        across.w * $nameAt(cell + ivec2(2, 0))) +
                up.z * (across.x * $nameAt(cell + ivec2(-1, 1)) + across.y * c + across.z * d +
                        across.w * $nameAt(cell + ivec2(2, 1)));
    sum += up.x * $nameRow(cell - oneUp, across) + up.w * $nameRow(cell + 2 * oneUp, across);
    return mix(linear, clamp(sum, least, greatest), sharpness);
}

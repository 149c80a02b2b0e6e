$type $nameBlend(vec4 shares, ivec2 low, ivec2 high) {
    return shares.x * $nameAt(low) + shares.y * $nameAt(ivec2(high.x, low.y)) + shares.z * $nameAt(ivec2(low.x, high.y)) +
           shares.w * $nameAt(high);
}

// Bilinear, plus what Catmull-Rom adds to it along each axis. That is of the same order as the bicubic, without
// its four corner texels. It is held within the nearest four, so that it never rings. Where those differ by
// less than `slight` it is bilinear, which saves eight fetches.
$type $nameCubic(vec2 texel, float slight) {
    ivec2 cell = ivec2(floor(texel));
    vec2 t = texel - vec2(cell);
    $type a = $nameAt(cell);
    $type b = $nameAt(cell + ivec2(1, 0));
    $type c = $nameAt(cell + ivec2(0, 1));
    $type d = $nameAt(cell + ivec2(1, 1));
    $type least = min(min(a, b), min(c, d));
    $type greatest = max(max(a, b), max(c, d));
    vec4 shares = bilinearShares(t);
    float sharpness = saturate(total(widen(greatest - least)) / slight - 1.0);
    $type sum = shares.x * a + shares.y * b + shares.z * c + shares.w * d;
    if (sharpness == 0.0) {
        return sum;
    }

    vec2 bend = 0.5 * sharpness * t * (t - 1.0);
    vec4 inner = bend.x * bilinearShares(vec2(3.0 * t.x - 1.0, t.y)) + bend.y * bilinearShares(vec2(t.x, 3.0 * t.y - 1.0));
    sum -= inner.x * a + inner.y * b + inner.z * c + inner.w * d;
    sum += $nameBlend(bend.x * shares, cell - oneRight, cell + ivec2(2, 1)) + $nameBlend(bend.y * shares, cell - oneUp, cell + ivec2(1, 2));
    return clamp(sum, least, greatest);
}

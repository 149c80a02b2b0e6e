// Bilinear, with texel centres at whole numbers. Hardware filtering has only 8 bits of fraction.
$type $nameLerp(vec2 texel) {
    ivec2 cell = ivec2(floor(texel));
    // Not fract(texel): a driver may round the two apart, and then be a whole texel off.
    vec2 t = texel - vec2(cell);
    return mix(mix($nameAt(cell), $nameAt(cell + ivec2(1, 0)), t.x),
               mix($nameAt(cell + ivec2(0, 1)), $nameAt(cell + ivec2(1, 1)), t.x), t.y);
}

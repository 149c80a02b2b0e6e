// Where a frame's texels lie in the buffer. The gutter carries on past the crop.

// From 0 to 1 across the crop, for a position in texels.
vec2 contentUv(vec2 texel) {
    return (texel - bake_gutter) / (vec2(gridSize()) - 2.0 * bake_gutter);
}

vec2 sourceUv(vec2 content) {
    return mix(bake_crop_min, bake_crop_max, content);
}

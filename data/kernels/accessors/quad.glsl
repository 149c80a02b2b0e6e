// The first channel of a 2x2 block, row by row, in one fetch. The sampler wraps or clamps as address() does.
vec4 $nameQuad(ivec2 cell) {
    return textureGather($storage, vec2(cell + 1) / vec2($nameSize())).wzxy;
}

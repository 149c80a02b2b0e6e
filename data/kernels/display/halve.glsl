// Five filtered taps cover a 4x4 block, which is wide enough that small lights do not flicker as they move.
void update(ivec2 cell) {
    vec2 uv = uvOf(cell);
    vec2 texel = 1.0 / vec2(sourceSize());
    vec2 mirrored = vec2(texel.x, -texel.y);
    halvedOut = 0.2 * (sourceFiltered(uv) + sourceFiltered(uv + texel) + sourceFiltered(uv - texel) +
                       sourceFiltered(uv + mirrored) + sourceFiltered(uv - mirrored));
}

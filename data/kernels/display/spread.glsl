// Doubles the wider glare with a tent filter, and blends it with this level's.
void update(ivec2 cell) {
    vec2 uv = uvOf(cell);
    vec2 reach = 0.6 / vec2(wideSize());
    vec2 mirrored = vec2(reach.x, -reach.y);
    vec4 wide = 0.25 * (wideFiltered(uv + reach) + wideFiltered(uv - reach) + wideFiltered(uv + mirrored) +
                        wideFiltered(uv - mirrored));
    glareOut = mix(narrowAt(cell), wide, sqrt(p_bloom_spread));
}

// The glow, averaged over blocks that overlap.
void update(ivec2 cell) {
    vec3 sum = vec3(0.0);
    for (int index = 0; index < 64; ++index) {
        sum += glowFiltered(uvOf(cell) + (vec2(index % 8, index / 8) - 3.5) / 4.0 / vec2(gridSize())).rgb;
    }
    haloOut = vec4(sum / 64.0, 1.0);
}

// Adds up blocks of cells, always in the same order. With PEAK, the last channel keeps its greatest instead.
void update(ivec2 cell) {
    sumOut = vec4(0.0);
    for (int y = 0; y < BLOCK; ++y) {
        for (int x = 0; x < BLOCK; ++x) {
            ivec2 part = BLOCK * cell + ivec2(x, y);
            vec4 value = all(lessThan(part, partsSize())) ? partsAt(part) : vec4(0.0);
            sumOut = vec4(sumOut.xyz + value.xyz, PEAK == 1 ? max(sumOut.w, value.w) : sumOut.w + value.w);
        }
    }
}

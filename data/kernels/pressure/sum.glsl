// Adds up blocks of cells, always in the same order.
void update(ivec2 cell) {
    sumOut = vec4(0.0);
    for (int y = 0; y < BLOCK; ++y) {
        for (int x = 0; x < BLOCK; ++x) {
            ivec2 part = BLOCK * cell + ivec2(x, y);
            sumOut += all(lessThan(part, partsSize())) ? partsAt(part) : vec4(0.0);
        }
    }
}

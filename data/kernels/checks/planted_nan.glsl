// The self-test puts this in the place of a real stage, to see that the watchdog finds it.
void update(ivec2 cell) {
    bool faulty = uCounts.y == 5u && cell == gridSize() / 2;
    velocityOut = faulty ? vec2(uintBitsToFloat(0x7fc00000u + uCounts.w)) : velocityAt(cell);
}

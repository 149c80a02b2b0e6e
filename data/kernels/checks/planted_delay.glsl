// The self-test puts this in the place of a real stage, to see that the profiler blames it.
void update(ivec2 cell) {
    vec2 busy = velocityAt(cell);
    for (int turn = 0; turn < 8000; ++turn) {
        busy = sin(busy.yx + 1.0);
    }
    velocityOut = velocityAt(cell) + 1e-20 * busy;
}

// The coarsest level's first guess.
void update(ivec2 cell) {
    solutionOut = 0.0;
}

void update(ivec2 cell) {
    solutionOut = 0.0;
    searchOut = vec2(0.0);
}

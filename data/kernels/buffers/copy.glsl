void update(ivec2 cell) {
    valueOut = sourceAt(cell);
}

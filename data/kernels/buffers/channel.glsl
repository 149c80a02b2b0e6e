void update(ivec2 cell) {
    valueOut = widen(widen(sourceAt(cell))[CHANNEL]);
}

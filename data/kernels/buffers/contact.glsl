void update(ivec2 cell) {
    valueOut = widen(total(cellsAt(cell).rgb));
}

void update(ivec2 cell) {
    valueOut = widen(surfaceAt(cell).zw);
}

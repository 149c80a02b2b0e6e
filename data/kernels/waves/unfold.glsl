// Turns modes back into the terms of an FFT.
#include "waves/fourier.glsl"

vec2 unfoldedRow(int x, int y) {
    return unfolded(rows, x, sourceAt(ivec2(x, y)), sourceAt(ivec2(opposite(rows, x), y)));
}

void update(ivec2 cell) {
    resultOut = unfolded(columns, cell.y, unfoldedRow(cell.x, cell.y), unfoldedRow(cell.x, opposite(columns, cell.y)));
}

// Folds the spectrum into modes, and advances each.
#include "waves/dispersion.glsl"

vec2 foldedRow(int x, int y) {
    return folded(rows, x, sourceAt(ivec2(x, y)), sourceAt(ivec2(opposite(rows, x), y)));
}

void update(ivec2 cell) {
    vec2 mode = folded(columns, cell.y, foldedRow(cell.x, cell.y), foldedRow(cell.x, opposite(columns, cell.y)));
    resultOut = evolved(cell, mode);
}

#include "pressure/stencil.glsl"

void update(ivec2 cell) {
    residualOut = sourceAt(cell) - balanceOf(cell);
}

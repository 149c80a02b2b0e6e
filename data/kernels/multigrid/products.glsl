#include "pressure/stencil.glsl"
#include "multigrid/progress.glsl"
#include "multigrid/cell_products.glsl"

void update(ivec2 cell) {
    effectOut = balanceOf(cell);
    float other = hasMoved() ? moveEffectAt(cell) : divergenceAt(cell);
    productsOut = isLiquid(cell, facesAt(cell)) ? productsOf(effectOut, other, sourceAt(cell)) : vec4(0.0);
}

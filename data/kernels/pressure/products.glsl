// Each cell's share of the dot products that combine.glsl needs.
#include "pressure/stencil.glsl"

void update(ivec2 cell) {
    float effect = balanceOf(cell);
    float lastEffect = searchAt(cell).y;
    productsOut = vec4(effect * effect, effect * lastEffect, lastEffect * lastEffect, effect * sourceAt(cell));
}

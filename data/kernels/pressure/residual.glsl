#include "pressure/stencil.glsl"

void update(ivec2 cell) {
    float balance = dot(facesAt(cell), solutionAround(cell) - solutionAt(cell));
    residualOut = isCell(cell) ? sourceAt(cell) - balance : 0.0;
}

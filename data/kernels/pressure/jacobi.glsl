#include "pressure/stencil.glsl"

// Undamped, Jacobi never removes a chequerboard, and a warm start would then let one grow.
const float damping = 0.85;

void update(ivec2 cell) {
    solutionOut = mix(solutionAt(cell), relaxed(cell), damping);
}

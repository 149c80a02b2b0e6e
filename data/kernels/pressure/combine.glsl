// One step of conjugate residuals: moves by the mix of the V-cycle's proposal and the last move that leaves
// the least residual. Coarse grids cannot see thin walls, and this makes up for what they miss.
// `search` holds the last move and its effect on the residual.
#include "pressure/stencil.glsl"

// Once only rounding is left to remove, an unbounded step would magnify it.
const float longestStep = 32.0;

float ratio(float above, float below) {
    return below > 1e-30 && below < huge ? above / below : 0.0;
}

void update(ivec2 cell) {
    vec4 sums = sumsAt(ivec2(0));
    float overlap = ratio(sums.y, sums.z);
    float novelty = max(sums.x - (overlap == 0.0 ? 0.0 : overlap * sums.y), 1e-5 * sums.x);
    float stride = clamp(ratio(sums.w, novelty), -longestStep, longestStep);

    searchOut = stride * (vec2(solutionAt(cell), balanceOf(cell)) - overlap * searchAt(cell));
    correctionOut = correctionAt(cell) + searchOut.x;
    sourceOut = sourceAt(cell) - searchOut.y;
    solutionOut = 0.0;
}

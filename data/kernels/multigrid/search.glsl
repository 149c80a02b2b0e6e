// Conjugate residuals: each cycle moves by the mix of its proposal and the last move that leaves the least
// residual. Coarse grids cannot see thin walls, and this makes up for what they miss. The effect of a proposal
// or a move is the part of the source that it accounts for.
#include "multigrid/progress.glsl"

struct Verdict {
    vec2 shares; // Of the proposal and of the last move.
    vec4 progress;
};

float quotient(float above, float below) {
    return below > 1e-30 && below < huge ? above / below : 0.0;
}

// `sums` adds up cell_products.glsl.
Verdict verdictOn(vec4 sums, vec4 progress) {
    // Once only rounding is left to remove, an unbounded step would magnify it.
    const float longestStep = 32.0;
    // A difference of two sums means nothing below this share of them.
    const float resolution = 1e-5;

    float overlap = quotient(sums.y, progress.y);
    float novelty = max(sums.x - (overlap == 0.0 ? 0.0 : overlap * sums.y), resolution * sums.x);
    float share = clamp(quotient(sums.w, novelty), -longestStep, longestStep);

    // The sums already tell what the move will leave, so no cycle runs only to find that it was not needed.
    float left = max(sums.z - share * (2.0 * sums.w - share * novelty), resolution * sums.z);
    float goal = hasMoved() ? progress.x : p_multigrid_tolerance * p_multigrid_tolerance * sums.y;
    bool ends = left <= goal || loopIndex() == CYCLES - 1;
    return Verdict(share * vec2(1.0, -overlap), vec4(goal, share * share * novelty, ends ? 1.0 : 0.0, progress.w + 1.0));
}

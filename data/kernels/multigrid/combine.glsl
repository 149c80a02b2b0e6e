// Ends a cycle with its move.
#include "multigrid/search.glsl"

void update(ivec2 cell) {
    vec4 progress = progressSoFar();
    vec2 shares = hasEnded(progress) ? vec2(0.0) : verdictOn(partsAt(ivec2(0)), progress).shares;
    moveOut = dot(shares, vec2(proposalAt(cell), hasMoved() ? moveAt(cell) : 0.0));
    moveEffectOut = dot(shares, vec2(effectAt(cell), hasMoved() ? moveEffectAt(cell) : 0.0));
    correctionOut = (hasMoved() ? correctionAt(cell) : 0.0) + moveOut;
    sourceOut = sourceAt(cell) - moveEffectOut;
}

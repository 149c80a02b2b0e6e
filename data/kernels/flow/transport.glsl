// What both advection schemes share. Positions are in cells.
#include "flow/cells.glsl"
#include "flow/face_velocity.glsl"

// Where the liquid at `position` was `seconds` ago, by the midpoint rule.
vec2 traceBack(vec2 position, vec2 velocity, float seconds) {
    float reach = seconds / d_cell;
    return position - reach * velocityStaggered(position - 0.5 * reach * velocity);
}

// A position as a texel of a cell-centred field, kept off the padding.
vec2 centerTexel(vec2 position) {
    return mix(clamp(position - 0.5, vec2(0.0), vec2(gridSize() - 2)), position - 0.5, wraps);
}

// What comes in through an open edge is still and unheated.
float shareFromInside(vec2 position) {
    vec2 below = vec2(OPEN_SIDES, OPEN_BOTTOM) * -position;
    vec2 above = vec2(OPEN_SIDES, OPEN_TOP) * (position - vec2(gridSize() - padding));
    vec2 beyond = max(below, above);
    return 1.0 - saturate(max(beyond.x, beyond.y));
}

// The soft knee: a tenth of any speed above it survives each 1/60 s.
float kneeFactor(vec2 velocity) {
    float speed = length(velocity);
    return speed > p_knee_speed ? mix(p_knee_speed / speed, 1.0, pow(0.1, 60.0 * substep_s)) : 1.0;
}

void finish(ivec2 cell, vec2 onLeft, vec2 onBottom, float heat) {
    vec2 velocity = vec2(onLeft.x * kneeFactor(onLeft), onBottom.y * kneeFactor(onBottom));
    velocityOut = blockedAtSolids(velocity, facesAt(cell));
    heatOut = isLiquid(cell, facesAt(cell)) ? heat * exp(-p_cooling * substep_s) : 0.0;
}

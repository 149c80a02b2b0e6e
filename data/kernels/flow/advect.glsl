// Carries velocity and heat along the flow by tracing each sample back.
#include "flow/transport.glsl"

void update(ivec2 cell) {
    vec2 left = traceBack(vec2(cell) + leftFace, velocityOnLeftFace(cell), substep_s);
    vec2 bottom = traceBack(vec2(cell) + bottomFace, velocityOnBottomFace(cell), substep_s);
    vec2 center = traceBack(vec2(cell) + 0.5, centerVelocity(cell), substep_s);
#if PREDICTING
    velocityOut = vec2(velocityStaggered(left).x, velocityStaggered(bottom).y);
    heatOut = heatLerp(centerTexel(center));
#else
    finish(cell, velocityStaggered(left) * shareFromInside(left), velocityStaggered(bottom) * shareFromInside(bottom),
           heatLerp(centerTexel(center)) * shareFromInside(center));
#endif
}

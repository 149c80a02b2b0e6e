// All that acts on the surface from outside, once a step.
#include "waves/basin.glsl"

// A contact is a pressure, given as the hollow that would balance it. Adding that to the head is exact for any step,
// and displaces the liquid without changing its volume.
float hollowUnder(ivec2 cell) {
    vec2 texel = uvOf(cell) * vec2(trackingSize()) - 0.5;
    vec4 tracking = trackingLerp(texel);
    if (tracking.a == 0.0) {
        return 0.0;
    }
    float rounded = tracking.a * (2.0 - tracking.a);
    return min(p_coupling * tintLerp(texel).a * tracking.z, p_depth) * rounded;
}

// Disturbances do not repeat with the domain, and would tear the surface where its edges join.
float awayFromSeams(ivec2 cell) {
    const float width = 1.0 / 32.0;
    vec2 away = smoothstep(0.0, width, 0.5 - abs(uvOf(cell) - 0.5));
    return (WRAP_X == 1 ? away.x : 1.0) * (WRAP_Y == 1 ? away.y : 1.0);
}

// A raised level makes the whole potential run away and lose its digits, unless something holds it at zero.
float potentialOffset() {
    const bool held = OPEN_SIDES + OPEN_TOP > 0 || (p_method == method_spectral && has_obstacles == 1);
    return held ? 0.0 : stateAt(ivec2(0)).y;
}

void update(ivec2 cell) {
    Site at = siteAt(inWorld(uvOf(cell) * d_extent));
    siteCell = cellSize();
    float toObstacle = in_obstacles(at);

    at.velocity = surfaceAt(cell).zw;
    float rise = in_disturbances(at) * awayFromSeams(cell) * stepSeconds();
    hollowOut = hollowUnder(cell);
    stateOut = stateAt(cell) + vec2(rise + hollowOut - hollowAt(cell), -potentialOffset());

#if p_method == method_spectral
    // A transform knows no inner walls, so an obstacle holds the surface still instead.
    stateOut = faded(stateOut, marginRate(cell), stepSeconds()) * (1.0 - insideOf(toObstacle, 2.0 * siteSpacing()));
#elif has_obstacles == 1
    // Half a cell's diagonal of margin means that no obstacle is thin enough to leak.
    clearOut = toObstacle > 0.71 * siteSpacing() ? 1.0 : 0.0;
#endif
}

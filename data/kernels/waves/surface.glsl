// The state as the rest of the graph sees it: height, depth and velocity.
#include "waves/basin.glsl"

void update(ivec2 cell) {
    float height = max(stateAt(cell).x - hollowAt(cell), -p_depth);
    vec2 across = vec2(stateAt(cell + oneRight).y - stateAt(cell - oneRight).y,
                       stateAt(cell + oneUp).y - stateAt(cell - oneUp).y);
    surfaceOut = vec4(height, p_depth + height, across / (2.0 * cellSize()));
#if p_method == method_long_wave && has_obstacles == 1
    surfaceOut.zw *= clearAt(cell);
#endif
}

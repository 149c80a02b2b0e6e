// Subtracts the pressure gradient, which leaves the velocity without divergence.
#include "flow/cells.glsl"

// The two parts are differenced apart, since their sum would round the small one away.
float riseFrom(ivec2 before, ivec2 cell) {
    vec2 low = isCell(before) ? vec2(pressureAt(before), solutionAt(before)) : vec2(0.0);
    return p_warm_start * (pressureAt(cell) - low.x) + (solutionAt(cell) - low.y);
}

void update(ivec2 cell) {
    vec4 faces = facesAt(cell);
    vec2 rise = faces.xz * vec2(riseFrom(cell - oneRight, cell), riseFrom(cell - oneUp, cell));
    velocityOut = velocityAt(cell) - rise * substep_s / (p_density * d_cell);
    pressureOut = isLiquid(cell, faces) ? p_warm_start * pressureAt(cell) + solutionAt(cell) : 0.0;
}

// Squared divergence before and after projection, a count of liquid cells, and the Courant number.
#include "flow/outflow.glsl"

void update(ivec2 cell) {
    vec2 divergence = vec2(divergenceAt(cell), divergenceOf(cell));
    vec2 speed = abs(velocityAt(cell));
    // A NaN in the heat must show in the sums, before any force has spread it.
    float liquid = (isLiquid(cell, facesAt(cell)) ? 1.0 : 0.0) + (isnan(heatAt(cell)) ? heatAt(cell) : 0.0);
    healthOut = vec4(divergence * divergence, liquid, max(speed.x, speed.y) * substep_s / d_cell);
}

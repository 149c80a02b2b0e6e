// Subtracts the pressure gradient, which leaves the velocity without divergence. It follows flow/cells.glsl.

// The two parts are differenced apart, since their sum would round the small one away.
float riseFrom(ivec2 before, ivec2 cell) {
    vec2 low = isCell(before) ? vec2(pressureAt(before), solutionAt(before)) : vec2(0.0);
    return p_warm_start * (pressureAt(cell) - low.x) + (solutionAt(cell) - low.y);
}

// Velocity and pressure.
vec3 projected(ivec2 cell) {
    vec4 faces = facesAt(cell);
    vec2 rise = faces.xz * vec2(riseFrom(cell - oneRight, cell), riseFrom(cell - oneUp, cell));
    return vec3(unprojectedAt(cell) - rise * substep_s / (p_density * d_cell),
                isLiquid(cell, faces) ? p_warm_start * pressureAt(cell) + solutionAt(cell) : 0.0);
}

// Both methods keep the same state in real space: the head, which is the surface's height plus the hollow that
// contacts press into it, and the potential, whose gradient is the surface's velocity. Liquid at rest has a level head.

const float gravity = 9.80665;

vec2 cellSize() {
    return d_extent / vec2(gridSize());
}

// How fast the margins along open edges absorb.
float marginRate(ivec2 cell) {
    // A wave that crosses a margin and comes back keeps exp(-2/3) to this power. Any more, and the margin itself
    // would reflect long waves.
    const float opacity = 5.0;
    vec2 uv = uvOf(cell);
    vec2 low = vec2(OPEN_SIDES, OPEN_BOTTOM) * max(1.0 - uv / p_margin, 0.0);
    vec2 high = vec2(OPEN_SIDES, OPEN_TOP) * max(1.0 - (1.0 - uv) / p_margin, 0.0);
    vec2 within = low + high;
    vec2 width = p_margin * d_extent;
    // On deep water the margin is tuned to waves of about its own width.
    vec2 feltDepth = p_method == method_spectral ? min(vec2(p_depth), 0.1 * width) : vec2(p_depth);
    return dot(within * within, opacity * sqrt(gravity * feltDepth) / width);
}

// Ends a fade before it reaches the denormal numbers.
vec2 faded(vec2 state, float rate, float seconds) {
    return state * exp(-rate * seconds) * step(1e-20, abs(state));
}

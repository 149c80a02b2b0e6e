Mask evaluate(Site at) {
    float corner = 0.5 * p_rounding * min(p_size.x, p_size.y);
    vec2 beyond = abs(rotated(at.position - p_center, -radians(p_angle))) - 0.5 * p_size + corner;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - corner;
}

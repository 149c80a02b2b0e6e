Emitter evaluate(Site at) {
    vec4 nearest = pointsDistance(at.position, points_origin, points_extent);
    float behindHead = fract(t_rate - atan(nearest.z, nearest.y == 0.0 ? 1e-12 : nearest.y) / (2.0 * pi));
    float amount = behindHead <= p_length ? insideOf(nearest.x - 0.5 * p_width, 0.5 * p_width) : 0.0;
    return emission(amount, p_color, p_stimulus, p_heat);
}

Force evaluate(Site at) {
    vec2 offset = (at.position - p_center) / p_radius;
    float bearing = atan(offset.y, offset.x == 0.0 ? 1e-12 : offset.x) - radians(p_angle);
    return p_strength * offset * exp(0.5 - 0.5 * dot(offset, offset)) * (0.5 + 0.5 * cos(p_spokes * bearing));
}

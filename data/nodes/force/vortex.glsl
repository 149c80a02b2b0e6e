Force evaluate(Site at) {
    vec2 offset = (at.position - p_center) / p_radius;
    return p_strength * vec2(-offset.y, offset.x) * exp(0.5 - 0.5 * dot(offset, offset));
}

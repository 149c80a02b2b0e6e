Force evaluate(Site at) {
    return p_lift * at.heat * rotated(vec2(1.0, 0.0), radians(p_direction));
}

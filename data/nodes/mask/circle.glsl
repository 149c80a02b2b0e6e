Mask evaluate(Site at) {
    float fromCenter = distance(at.position, p_center);
    float outer = fromCenter - p_radius;
    return p_hole > 0.0 ? max(outer, p_hole * p_radius - fromCenter) : outer;
}

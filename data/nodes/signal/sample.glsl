float evaluate(Site at) {
    float readings[5] = float[5](at.heat, length(at.velocity), at.light, at.position.x, at.position.y);
    return p_gain * readings[p_quantity];
}

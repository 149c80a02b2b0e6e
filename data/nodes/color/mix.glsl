vec3 evaluate() {
    return mix(p_a, p_mode == mode_add ? p_a + p_b : p_mode == mode_multiply ? p_a * p_b : p_b, p_amount);
}

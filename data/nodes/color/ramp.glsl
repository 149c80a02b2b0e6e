vec3 evaluate() {
    return p_ramp(p_input);
}

float evaluate() {
    bool looping = p_loop && keys_end > 0.0;
    return p_keys(looping ? fract(cycles(1.0 / keys_end)) * keys_end : stepEndSeconds());
}

vec2 evaluate() {
    return vec2(p_x, p_y);
}

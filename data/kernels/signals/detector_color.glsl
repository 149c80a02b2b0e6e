vec3 evaluate() {
    return driven_color == 1 ? p_color : vec3(1.0);
}

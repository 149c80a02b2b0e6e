vec3 evaluate() {
    return vec3(p_x, p_y, p_z);
}

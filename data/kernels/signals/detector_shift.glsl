vec3 evaluate() {
#if driven_position
    return vec3(p_position, 0.0);
#else
    return vec3(0.0);
#endif
}

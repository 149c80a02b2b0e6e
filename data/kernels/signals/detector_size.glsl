// Scales a detector's radius, force and depth.
vec3 evaluate() {
    vec3 scale = vec3(driven_radius == 1 ? p_radius : 1.0, driven_force == 1 ? p_force : 1.0, 1.0);
#if driven_depth
    scale.z = p_depth;
#endif
    return scale;
}

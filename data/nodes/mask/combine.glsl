// The lesser of two distances, eased where they are within the blend of each other.
float nearer(float a, float b) {
    float closeness = max(p_blend - abs(a - b), 0.0);
    return min(a, b) - 0.25 * closeness * closeness / max(p_blend, 1e-9);
}

Mask evaluate(Site at) {
#if p_operation == operation_union
    Mask shape = nearer(in_a(at), in_b(at));
#elif p_operation == operation_subtract
    Mask shape = -nearer(-in_a(at), in_b(at));
#elif p_operation == operation_intersect
    Mask shape = -nearer(-in_a(at), -in_b(at));
#else
    Mask shape = -nearer(in_a(at), in_b(at));
#endif
    return shape - p_grow;
}

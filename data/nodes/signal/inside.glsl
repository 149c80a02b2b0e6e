float evaluate(Site at) {
    return insideOf(in_shape(at), p_softness);
}

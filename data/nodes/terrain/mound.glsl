Number evaluate(Site at) {
    return p_height * insideOf(in_shape(at), p_softness);
}

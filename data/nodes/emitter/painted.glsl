Emitter evaluate(Site at) {
    float amount = insideOf(strokesDistance(at.position, strokes_origin, strokes_extent), p_softness);
    return emission(amount, p_color, p_stimulus, p_heat);
}

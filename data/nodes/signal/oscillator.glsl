float evaluate() {
    float turn = fract(t_rate + p_phase);
#if p_shape == shape_sine
    float level = 0.5 - 0.5 * cosTurns(turn);
#elif p_shape == shape_triangle
    float level = 1.0 - abs(2.0 * turn - 1.0);
#elif p_shape == shape_saw
    float level = turn;
#else
    float level = step(0.5, turn);
#endif
    return mix(p_low, p_high, level);
}

float evaluate() {
    float span = p_from_high - p_from_low;
    float share = span == 0.0 ? step(p_from_low, p_input) : (p_input - p_from_low) / span;
    return mix(p_to_low, p_to_high, p_curve(share));
}

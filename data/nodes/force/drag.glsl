Force evaluate(Site at) {
    // The mean over the step of an exponential decay, so that no rate can overshoot.
    float slowing = accumulated(p_rate, at.seconds) * p_rate / at.seconds;
    return -at.velocity * slowing * (has_region == 1 ? insideOf(in_region(at), 0.02) : 1.0);
}

// Readings of the tracking map, whose alpha is 1 at a contact's centre and 0 at its rim.

// How firmly a contact holds the liquid: fully, except at its very edge.
float gripOf(vec4 tracking) {
    return smoothstep(0.0, 0.2, tracking.a);
}

// 1 inside a contact's ring, where the object itself is.
float coreOf(vec4 tracking, float ringWidth) {
    return smoothstep(0.6 * ringWidth, 1.3 * ringWidth, tracking.a);
}

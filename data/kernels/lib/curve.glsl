// A curve's first slot holds its count and whether it steps. Each of the following holds a key, and the
// slopes with which the curve arrives and leaves.
float curveAt(int slot, float x) {
    vec4 from = uValues[slot + 1];
    for (int key = 2; key <= int(uValues[slot].x) && x >= from.x; ++key) {
        vec4 to = uValues[slot + key];
        if (x < to.x) {
            float span = to.x - from.x;
            float t = uValues[slot].y == 0.0 ? (x - from.x) / span : 0.0;
            return mix(from.y, to.y, t * t * (3.0 - 2.0 * t)) + span * t * (1.0 - t) * ((1.0 - t) * from.w - t * to.z);
        }
        from = to;
    }
    return from.y;
}

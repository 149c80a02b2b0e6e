// Soft zones that drift: two waves that cross, and bend each other. From 0 to 1, and 0 over about half the area.
// `time` comes from cycles(), and its factors leave whole turns when it wraps.
float driftingZones(vec2 point, float time) {
    float along = cosTurns(point.x - time + 0.18 * cosTurns(0.6 * point.y + 0.375 * time));
    float across = cosTurns(0.7 * point.y + 0.3 * point.x + 0.625 * time + 0.15 * cosTurns(0.5 * point.x - 0.25 * time));
    return smoothstep(-0.1, 1.1, 0.6 * along + 0.5 * across);
}

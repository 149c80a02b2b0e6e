// Plays a recorded detector. A slot's header holds where its rows start, its length in steps (negative if
// it plays once), the steps to a row, and the signal that is its clock.

vec4 recordedTexel(int index) {
    const int texelsPerRow = 1024;
    return recordingsAt(ivec2(index % texelsPerRow, index / texelsPerRow));
}

Report replay(int slot) {
    vec4 header = recordedTexel(slot);
    uint steps = uint(abs(header.y));
    uint played = uCounts.y;
    float between = 0.0;
#if DRIVEN
    if (header.w >= 0.0) {
        played = uint(signalValue(int(header.w)).x);
        between = signalValue(int(header.w)).y;
    }
#endif
    bool loops = header.y > 0.0;
    float row = (float(loops ? played % steps : min(played, steps)) + between) / header.z;
    int first = int(header.x) + 3 * int(row);
    Report report = Report(recordedTexel(first), recordedTexel(first + 1), recordedTexel(first + 2));
    if (fract(row) > 0.0 && recordedTexel(first + 4).z == report.body.z) {
        report.place = mix(report.place, recordedTexel(first + 3), fract(row));
    }
    // Each lap is another object, so that no stroke joins its end to its start.
    report.body.z += loops && steps > 1u ? 0.5 * float(played / steps % 2u) : 0.0;
    report.body.x *= uCounts.w == 0u ? 1.0 : 0.0;
    return report;
}

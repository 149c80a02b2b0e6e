// What a detector reports at this step, live or from its recording.

struct Report {
    vec4 place; // Position, and half the length of an oblong object.
    vec4 body;  // Depth, radius, identity, and the first of its signals.
    vec4 paint;
};

#if RECORDED > 0
#include "tracking/replay.glsl"
#endif

Report reportOf(int slot) {
#if RECORDED > 0
    if (slot >= SLOTS - RECORDED) {
        return replay(slot - (SLOTS - RECORDED));
    }
#endif
    int first = 3 * (FIRST_SLOT + slot);
    Report report = Report(uDetections[first], uDetections[first + 1], uDetections[first + 2]);
#if POINTER_SIGNAL >= 0
    // An engine's objects grow and shrink as the preset's pointer does, and take its colour unless they have their own.
    vec3 scale = signalValue(POINTER_SIGNAL).xyz / max(pointer_size, 1e-6);
    report.body.xy *= scale.zx;
    bool ownColor = distance(report.paint.rgb, pointer_color) > 1e-3;
    report.paint = vec4(ownColor ? report.paint.rgb : signalValue(POINTER_SIGNAL + 1).rgb, report.paint.a * scale.y);
#endif
    return report;
}

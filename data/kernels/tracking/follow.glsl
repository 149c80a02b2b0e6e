// Turns a detector's reports into a stroke with a velocity, at a limited rate and speed.

struct Contact {
    vec4 anchor; // The last sampled position, identity, and whether it was touching.
    vec4 stroke; // The two ends of the swept capsule, within the window.
    vec4 touch;  // Velocity, depth, radius.
    vec4 paint;  // Colour, force.
};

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

Contact follow(int slot) {
    const float roundingSlack = 1e-3;
    float stepsPerSample = max(ceil(1.0 / (p_rate * stepSeconds()) - roundingSlack), 1.0);
    vec4 anchor = anchorAt(texelOf(slot));
    if ((uCounts.y - 1u) % uint(stepsPerSample) != 0u) {
        return Contact(anchor, strokeAt(texelOf(slot)) - uWindow.zwzw, touchAt(texelOf(slot)), paintAt(texelOf(slot)));
    }

    Report report = reportOf(slot);
    vec2 position = report.place.xy;
    vec2 reach = report.place.zw;
    float depth = report.body.x;
    float radius = report.body.y;
    float identity = report.body.z;
    vec4 paint = report.paint;
#if DRIVEN
    int signal = int(report.body.w);
    if (signal >= 0) {
        vec3 scale = signalValue(signal).xyz;
        radius *= scale.x;
        depth *= scale.z;
        paint *= vec4(signalValue(signal + 1).rgb, scale.y);
        position += signalValue(signal + 2).xy;
    }
#endif

    bool touching = depth > 0.0 && radius > 0.0;
    bool continued = anchor.w != 0.0 && anchor.z == identity;
    vec2 moved = continued ? position - anchor.xy : vec2(0.0);
    moved -= vec2(WRAP_X, WRAP_Y) * d_extent * round(moved / d_extent);
    vec2 velocity = moved / (stepsPerSample * stepSeconds());
    velocity *= min(1.0, p_max_speed / max(length(velocity), 1e-9));

    reach = dot(reach, moved) < 0.0 ? -reach : reach;
    vec2 within = position - uWindow.xy;
    return Contact(vec4(position, identity, touching ? 1.0 : 0.0), vec4(within - moved - reach, within + reach),
                   vec4(velocity, depth, touching ? radius : 0.0),
                   paint * vec4(1.0, 1.0, 1.0, saturate(depth / p_full_depth)));
}

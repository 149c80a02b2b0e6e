// Turns a detector's reports into a stroke with a velocity, at a limited rate and speed.
#include "tracking/report.glsl"

struct Contact {
    vec4 anchor; // The last sampled position, identity, and whether it was touching.
    vec4 stroke; // The two ends of the swept capsule, within the window.
    vec4 touch;  // Velocity, depth, radius.
    vec4 paint;  // Colour, force.
};

Contact follow(int slot) {
    const float roundingSlack = 1e-3;
    float stepsPerSample = max(ceil(1.0 / (p_rate * stepSeconds()) - roundingSlack), 1.0);
    vec4 anchor = anchorWithin(texelOf(slot));
    if ((uCounts.y - 1u) % uint(stepsPerSample) != 0u) {
        return Contact(anchor, strokeWithin(texelOf(slot)) - uWindow.zwzw, touchWithin(texelOf(slot)), paintWithin(texelOf(slot)));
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
        reach += signalValue(signal + 2).zw;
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

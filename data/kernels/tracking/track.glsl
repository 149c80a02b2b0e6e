// Turns each detector's reports into a stroke with a velocity, at a limited rate and speed.
//   anchor: the last sampled position, identity, and whether it was touching
//   stroke: the two ends of the swept capsule
//   touch:  velocity, depth, radius
//   paint:  colour, force

void update(ivec2 cell) {
    anchorOut = anchorAt(cell);
    strokeOut = strokeAt(cell);
    touchOut = touchAt(cell);
    paintOut = paintAt(cell);
    if ((uCounts.y - 1u) % uint(steps_per_sample) != 0u) {
        return;
    }

    int first = 3 * (FIRST_SLOT + cell.x);
    vec2 position = uDetections[first].xy;
    vec2 reach = uDetections[first].zw;
    float depth = uDetections[first + 1].x;
    float radius = uDetections[first + 1].y;
    float identity = uDetections[first + 1].z;

    bool touching = depth > 0.0 && radius > 0.0;
    bool continued = anchorOut.w != 0.0 && anchorOut.z == identity;
    vec2 moved = continued ? position - anchorOut.xy : vec2(0.0);
    moved -= vec2(WRAP_X, WRAP_Y) * d_extent * round(moved / d_extent);
    vec2 velocity = moved / (steps_per_sample * stepSeconds());
    velocity *= min(1.0, p_max_speed / max(length(velocity), 1e-9));

    reach = dot(reach, moved) < 0.0 ? -reach : reach;
    anchorOut = vec4(position, identity, touching ? 1.0 : 0.0);
    strokeOut = vec4(position - moved - reach, position + reach);
    touchOut = vec4(velocity, depth, touching ? radius : 0.0);
    paintOut = uDetections[first + 2] * vec4(1.0, 1.0, 1.0, saturate(depth / p_full_depth));
}

#include "lib/pond.glsl"

// A beat presses a hollow, which spreads as a ring and rebounds as a dome. A steady rumble would only hold it
// down, so each centre also breathes. The sound so far hurries them on, so no two recordings make one pattern.
Force3d evaluate(Site at) {
    const float goldenTurn = 0.381966;
    if (p_level <= 0.0) {
        return noForce3d();
    }
    float radius = resolvedLength(p_radius, 2.0);
    float breath = t_rate + 0.5 * t_level;
    float turn = t_level / 16.0;
    vec2 push = vec2(0.0);
    for (int centre = 0; centre < int(p_count); ++centre) {
        // A sunflower's spiral spreads any number evenly.
        float share = (float(centre) + 0.5) / p_count;
        vec2 place = 0.72 * parcel.reach * sqrt(share) * directionAt(goldenTurn * float(centre) + turn);
        vec2 offset = (fromMiddle() - place) / radius;
        push += offset * exp(0.5 - 0.5 * dot(offset, offset)) * (0.55 + 0.45 * cosTurns(breath + share));
    }
    return p_strength * p_level * onTheLevel(push);
}

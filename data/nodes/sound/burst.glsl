#include "lib/noise.glsl"
#include "lib/pond.glsl"

float jet(vec2 offset, float radius) {
    return exp(-dot(offset, offset) / (radius * radius));
}

// A lift that is wider than the pond is deep only lowers the pressure under it. So the burst is a tall jet in the
// middle and a crown of lesser ones, each narrow enough to draw liquid in from its sides.
Force3d evaluate(Site at) {
    // A lone hum or a drip is at full scale in its own recording, but is no climax.
    float fullness = min(p_bass, max(p_mids, p_treble));
    float fired = beyond(p_threshold, p_level) * smoothstep(0.3, 0.6, fullness);
    if (fired <= 0.0) {
        return noForce3d();
    }
    float radius = max(min(0.55 * parcel.depth, 0.15 * parcel.reach), 2.0 * siteSpacing());
    vec3 push = vec3(0.0, jet(fromMiddle(), 1.3 * radius), 0.0);
    for (int point = 0; point < int(p_jets); ++point) {
        vec2 outward = directionAt(float(point) / p_jets);
        push += 0.7 * jet(fromMiddle() - p_crown * parcel.reach * outward, radius) * vec3(0.1 * outward.x, 1.0, 0.1 * outward.y);
    }
    // What has left the pond flies freely.
    float held = 1.0 - smoothstep(0.0, 0.4 * parcel.depth, parcel.position.y - parcel.middle.y);
    // An even lift raises smooth domes. An uneven one tears them into spray.
    vec3 random = unpackRandom(hashSeeded(ivec2(floor(fromMiddle() / (0.35 * radius))), int(cycles(3.0))));
    push += p_spray * push.y * vec3(0.5 * random.x - 0.25, 3.0 * random.y * random.y - 1.0, 0.5 * random.z - 0.25);
    return p_strength * fired * held * push;
}

// Contact stress builds with the contact's speed, as Stokes drag does, and fades as it drifts away.
#include "glow/drift.glsl"
#include "lib/contact.glsl"

void update(ivec2 cell) {
    vec2 upstream = upstreamOf(cell);
    vec4 cells = cellsLerp(upstream) * shareFromInside(upstream);
    vec4 tracking = trackingAt(cell);
    vec4 tint = vec4(0.0);
    if (tracking.a > 0.0) {
        tint = tintAt(cell);
    }

    float rim = gripOf(tracking) * (1.0 - p_collision_mask * coreOf(tracking, p_ring_width));
    vec3 building = hueOf(tint.rgb) * p_contact_gain * tint.a * rim * (length(tracking.xy) + p_rest_speed);
    vec3 stress = cells.rgb * exp(-p_contact_fade * stepSeconds()) + building * accumulated(p_contact_fade, stepSeconds());
    cellsOut = flushed(vec4(stress, cells.a));
}

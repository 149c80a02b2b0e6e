// Contact stress builds with the contact's speed, as Stokes drag does, and fades as it drifts away.
#include "glow/drift.glsl"
#include "glow/touch.glsl"

// Cells with less stress and spent charge than this count as rested, so that their tile can go blank.
const float rested = 1e-5;

void update(ivec2 cell) {
    vec2 upstream = upstreamOf(cell);
    vec4 cells = vec4(0.0);
    if (comesFromAfar(upstream, cell) || !cellsBlankAround(cell)) {
        cells = cellsLerp(upstream) * shareFromInside(upstream);
        cells = endedBelow(rested, vec4(cells.rgb * exp(-p_contact_fade * stepSeconds()), cells.a));
    }
    vec4 tracking = trackingOver(cell);
    if (tracking.a > 0.0) {
        vec4 tint = tintAt(cell);
        float rim = gripOf(tracking) * (1.0 - p_collision_mask * coreOf(tracking, p_ring_width));
        vec3 building = hueOf(tint.rgb) * p_contact_gain * tint.a * rim * (length(tracking.xy) + p_rest_speed);
        cells.rgb += building * accumulated(p_contact_fade, stepSeconds());
    }
    cellsOut = cells;
}

// Asks the graph, once a step, for all that the substeps need: the bed, and what drives each column.
// `drive` holds the acceleration, the rate at which the depth rises, and the footing before surface tension.
#include "lib/contact.glsl"
#include "shallow/column.glsl"
#include "shallow/ground.glsl"

// The acceleration that brings the liquid towards a contact's velocity, as firmly as the Flow node does.
vec2 dragOf(vec4 contact, float force, vec2 velocity) {
    float kept = pow(1.0 - 0.5 * p_coupling * gripOf(contact) * min(force, 1.0), 60.0 * stepSeconds());
    return (contact.xy * max(force, 1.0) - velocity) * (1.0 - kept) / stepSeconds();
}

void update(ivec2 cell) {
    vec4 surface = surfaceAt(cell);
    Ground ground = groundOf(cell);
    Site site = siteOf(cell);
    site.velocity = surface.zw;
    siteCell = vec2(d_cell);

    vec2 texel = uvOf(cell) * vec2(trackingSize()) - 0.5;
    vec4 contact = trackingLerp(texel);
    vec2 acceleration = in_forces(site);
    if (contact.a > 0.0) {
        acceleration += dragOf(contact, tintLerp(texel).a, surface.zw);
    }
    // A weight on the surface moves liquid exactly as a rise of the bed does.
    float footing = ground.bed + (ground.solid ? wallHeight : p_displacement * contact.z);
    // Below the fill level the ground is full already.
    float rise = in_disturbances(site) - (ground.bed < p_level ? 0.0 : p_soaking);

    bedOut = shownBed(ground);
    columnsOut = vec4(footing, surface.yzw);
    driveOut = vec4(ground.solid ? vec3(0.0) : vec3(acceleration, rise), footing);
}

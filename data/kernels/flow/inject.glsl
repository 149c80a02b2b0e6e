// Blends the contacts' velocity into the liquid's, and adds heat.
#include "flow/cells.glsl"
#include "lib/contact.glsl"

// The velocity that a contact pulls the liquid towards, and how firmly, at a position in cells.
vec3 pullAt(vec2 position) {
    vec2 texel = position * d_cell / d_extent * vec2(trackingSize()) - 0.5;
    if (trackingBlankAround(ivec2(texel))) {
        return vec3(0.0);
    }
    vec4 tracking = trackingLerp(texel);
    if (tracking.a == 0.0) {
        return vec3(0.0);
    }
    float force = tintLerp(texel).a;
    return vec3(tracking.xy * max(force, 1.0), gripOf(tracking) * min(force, 1.0));
}

void update(ivec2 cell) {
    vec3 left = pullAt(vec2(cell) + leftFace);
    vec3 bottom = pullAt(vec2(cell) + bottomFace);
    vec2 grip = vec2(left.z, bottom.z);

    // At least half the momentum survives each 1/60 s, however that time is cut into steps.
    vec2 kept = pow(1.0 - 0.5 * p_coupling * grip, vec2(60.0 * substep_s));
    velocityOut = mix(vec2(left.x, bottom.y), velocityAt(cell), kept);

    Site center = Site(inWorld((vec2(cell) + 0.5) * d_cell), velocityAt(cell), heatAt(cell), 0.0, substep_s);
    float warming = p_contact_heat * 0.5 * (grip.x + grip.y) + in_heaters(center).heat;
    heatOut = heatAt(cell) + warming * substep_s;
}

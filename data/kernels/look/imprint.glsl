// Contacts press hollows into the surface, which drift with it and slowly level out.
#include "glow/drift.glsl"

void update(ivec2 cell) {
    vec2 upstream = upstreamOf(cell);
    float left = imprintLerp(upstream) * shareFromInside(upstream) * exp(-p_imprint_refill * stepSeconds());
    float pressed = smoothstep(0.0, p_imprint_softness, trackingAt(cell).a - 0.15) * min(tintAt(cell).a, 1.0);
    imprintOut = max(left, pressed);
}

// Each object that a detector reports has a slot, and each slot a texel.
const int slotsPerRow = 32;

ivec2 texelOf(int slot) {
    return ivec2(slot % slotsPerRow, slot / slotsPerRow);
}

float distanceToStroke(vec2 point, vec4 stroke) {
    vec2 along = stroke.zw - stroke.xy;
    vec2 offset = point - 0.5 * (stroke.xy + stroke.zw);
    offset -= vec2(WRAP_X, WRAP_Y) * d_extent * round(offset / d_extent);
    return length(offset - along * clamp(dot(offset, along) / max(dot(along, along), 1e-12), -0.5, 0.5));
}

// Whether a contact may touch the box at `index` in a grid of boxes of `size`.
bool reachesBox(ivec2 index, vec2 size, vec4 stroke, float radius) {
    return radius > 0.0 && distanceToStroke((vec2(index) + 0.5) * size, stroke) < radius + 0.5 * length(size);
}

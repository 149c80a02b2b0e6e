// The domain is cut into bins, each with one bit for every slot. A float holds 16 of the bits exactly.
const int binsPerSide = 32;
const int slotsPerWord = 16;
const int texelsPerBin = (SLOTS + 4 * slotsPerWord - 1) / (4 * slotsPerWord);

float distanceToStroke(vec2 point, vec4 stroke) {
    vec2 along = stroke.zw - stroke.xy;
    vec2 offset = point - 0.5 * (stroke.xy + stroke.zw);
    offset -= vec2(WRAP_X, WRAP_Y) * d_extent * round(offset / d_extent);
    return length(offset - along * clamp(dot(offset, along) / max(dot(along, along), 1e-12), -0.5, 0.5));
}

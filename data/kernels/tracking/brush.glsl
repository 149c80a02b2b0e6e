// Paints contacts as swept capsules, so that a fast object leaves no dotted line.

struct Mark {
    vec4 tracking;
    vec4 tint;
    float weight;
};

const Mark unmarked = Mark(vec4(0.0), vec4(0.0), 0.0);

// Where contacts overlap, the nearer centre has more say in velocity and colour.
void addContact(inout Mark mark, ivec2 cell, vec4 stroke, vec4 touch, vec4 paint) {
    // A contact of only a few texels gets a gentler cone, so that its ring cannot slip between them.
    float run = max(touch.w, 5.0 * d_extent.x / float(gridSize().x));
    float cone = saturate((touch.w - distanceToStroke(uvOf(cell) * d_extent, stroke)) / run);
    mark.tracking.xy += cone * touch.xy;
    mark.tracking.zw = max(mark.tracking.zw, vec2(touch.z * cone * (2.0 - cone), cone));
    mark.tint += cone * paint;
    mark.weight += cone;
}

vec4 trackingOf(Mark mark) {
    return vec4(mark.tracking.xy / max(mark.weight, 1e-9), mark.tracking.zw);
}

// Rounding to half floats here, where a store would do it in its own way, keeps the pipelines alike.
vec4 tintOf(Mark mark) {
    vec4 tint = mark.tint / max(mark.weight, 1e-9);
    return vec4(unpackHalf2x16(packHalf2x16(tint.xy)), unpackHalf2x16(packHalf2x16(tint.zw)));
}

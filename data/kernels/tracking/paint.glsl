// Paints every contact as a swept capsule, so that a fast object leaves no dotted line.
#include "tracking/bins.glsl"

// Where contacts overlap, the nearer centre has more say in velocity and colour.
void addContact(ivec2 slot, vec2 point, inout float weight) {
#if SLOTS > 0
    vec4 touch = touchAt(slot);
    float cone = touch.w > 0.0 ? saturate(1.0 - distanceToStroke(point, strokeAt(slot)) / touch.w) : 0.0;
    trackingOut.xy += cone * touch.xy;
    trackingOut.zw = max(trackingOut.zw, vec2(touch.z * cone * (2.0 - cone), cone));
    tintOut += cone * paintAt(slot);
    weight += cone;
#endif
}

// Rounding here, where a store would do it in its own way, keeps the pipelines alike.
vec2 toHalfPrecision(vec2 value) {
    return unpackHalf2x16(packHalf2x16(value));
}

void update(ivec2 cell) {
    vec2 point = uvOf(cell) * d_extent;
    float weight = 0.0;
    trackingOut = vec4(0.0);
    tintOut = vec4(0.0);
#if BINNED
    ivec2 bin = ivec2(uvOf(cell) * float(binsPerSide));
    for (int texel = 0; texel < texelsPerBin; ++texel) {
        ivec4 words = ivec4(binsAt(ivec2(bin.x * texelsPerBin + texel, bin.y)));
        for (int word = 0; word < 4; ++word) {
            for (int bits = words[word]; bits != 0; bits &= bits - 1) {
                int lowest = (floatBitsToInt(float(bits & -bits)) >> 23) - 127;
                addContact(ivec2((texel * 4 + word) * slotsPerWord + lowest, 0), point, weight);
            }
        }
    }
#else
    for (int slot = 0; slot < SLOTS; ++slot) {
        addContact(ivec2(slot, 0), point, weight);
    }
#endif
    trackingOut.xy /= max(weight, 1e-9);
    tintOut /= max(weight, 1e-9);
    tintOut = vec4(toHalfPrecision(tintOut.xy), toHalfPrecision(tintOut.zw));
}

#include "tracking/slots.glsl"
#include "tracking/bins.glsl"
#include "tracking/brush.glsl"

void update(ivec2 cell) {
    Mark mark = unmarked;
#if SLOTS > 0
    ivec2 bin = ivec2(uvOf(cell) * float(binsPerSide));
    for (int texel = 0; texel < texelsPerBin; ++texel) {
        ivec4 words = ivec4(binsAt(ivec2(bin.x * texelsPerBin + texel, bin.y)));
        for (int word = 0; word < min(4, (SLOTS + slotsPerWord - 1) / slotsPerWord); ++word) {
            for (int bits = words[word]; bits != 0; bits &= bits - 1) {
                // ES 3.00 has no findLSB, but a power of two shows its place in its exponent.
                int lowest = (floatBitsToInt(float(bits & -bits)) >> 23) - 127;
                ivec2 slot = texelOf((texel * 4 + word) * slotsPerWord + lowest);
                addContact(mark, cell, strokeAt(slot), touchAt(slot), paintAt(slot));
            }
        }
    }
#endif
    trackingOut = trackingOf(mark);
    tintOut = tintOf(mark);
}

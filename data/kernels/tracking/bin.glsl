// Marks the contacts that come near each bin, so that painting tests only those.
#include "tracking/slots.glsl"
#include "tracking/bins.glsl"

void update(ivec2 cell) {
    ivec2 bin = ivec2(cell.x / texelsPerBin, cell.y);
    for (int word = 0; word < 4; ++word) {
        int first = (cell.x % texelsPerBin * 4 + word) * slotsPerWord;
        int bits = 0;
        for (int slot = first; slot < min(first + slotsPerWord, SLOTS); ++slot) {
            bool near = reachesBox(bin, d_extent / float(binsPerSide), strokeAt(texelOf(slot)), touchAt(texelOf(slot)).w);
            bits |= near ? 1 << (slot - first) : 0;
        }
        binsOut[word] = float(bits);
    }
}

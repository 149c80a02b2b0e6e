// Marks the contacts that come near each bin, so that painting tests only those.
#include "tracking/bins.glsl"

void update(ivec2 cell) {
    vec2 binSize = d_extent / float(binsPerSide);
    vec2 center = (vec2(cell.x / texelsPerBin, cell.y) + 0.5) * binSize;
    for (int word = 0; word < 4; ++word) {
        int first = (cell.x % texelsPerBin * 4 + word) * slotsPerWord;
        int bits = 0;
        for (int bit = 0; bit < slotsPerWord; ++bit) {
            ivec2 slot = ivec2(first + bit, 0);
            float radius = touchAt(slot).w;
            bool near = distanceToStroke(center, strokeAt(slot)) < radius + 0.5 * length(binSize);
            bits |= near && radius > 0.0 && slot.x < SLOTS ? 1 << bit : 0;
        }
        binsOut[word] = float(bits);
    }
}

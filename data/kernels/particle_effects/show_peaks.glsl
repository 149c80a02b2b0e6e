// The greatest value in the cells behind each texel of the slice.
#include "particle_effects/local_flow.glsl"
#include "particles/slice.glsl"

void update(ivec2 texel) {
    ivec3 peak = ivec3(0);
    for (int layer = 0; layer < sliceDepth; ++layer) {
        int index = flatten(cellBehind(texel, layer), boxCells);
        peak.x = max(peak.x, peaksOf[index]);
#if CHANNELS == 3
        peak.yz = max(peak.yz, ivec2(peaksOf[cellCount + index], peaksOf[2 * cellCount + index]));
#endif
    }
    valueOut = widen(intBitsToFloat(peak));
}

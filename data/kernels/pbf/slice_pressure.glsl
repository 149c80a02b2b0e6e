#include "particles/box.glsl"
#include "particles/slice.glsl"
#include "pbf/sums.glsl"

void update(ivec2 texel) {
    valueOut = widen(meanOfSums(flatten(cellOfSlice(texel), boxCells)).w);
}

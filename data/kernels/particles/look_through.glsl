// The sum of an array over the cells behind each texel of the slice.
#include "particles/box.glsl"
#include "particles/slice.glsl"

void update(ivec2 texel) {
    float sum = 0.0;
    for (int layer = 0; layer < sliceDepth; ++layer) {
        sum += float(amountOf[flatten(cellBehind(texel, layer), boxCells)]);
    }
    valueOut = widen(IN_METRES == 1 ? sum * cell_size : sum);
}

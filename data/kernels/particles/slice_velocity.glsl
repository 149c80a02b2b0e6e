#include "particles/box.glsl"
#include "particles/slice.glsl"

void update(ivec2 texel) {
    valueOut = widen(inSliceAxes(centredOf[flatten(cellOfSlice(texel), boxCells)].xyz));
}

#include "flip/grid.glsl"
#include "particles/slice.glsl"

void update(ivec2 texel) {
    valueOut = widen(pressureOf[indexOfCell(cellOfSlice(texel))]);
}

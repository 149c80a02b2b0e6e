// The distance to the nearest solid, the box's own faces included.
#include "particles/box.glsl"
#include "particles/slice.glsl"
#include "particles/solids.glsl"

void update(ivec2 texel) {
    vec3 point = vec3(cellOfSlice(texel)) + 0.5;
    float toFaces = -largest(-min(point, vec3(boxCells) - point));
    valueOut = widen(min(solidNear(point).w, toFaces) * cell_size);
}

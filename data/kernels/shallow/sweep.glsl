// Half a substep: the flow along x, or with ALONG_Y along y.
#include "shallow/column.glsl"
#include "shallow/edges.glsl"
#include "shallow/march.glsl"

vec4 along(ivec2 cell, int offset) {
#if ALONG_Y
    return withEnds(columnsAt(cell + offset * oneUp), cell + offset * oneUp).xywz;
#else
    return withSides(columnsAt(cell + offset * oneRight), cell + offset * oneRight);
#endif
}

void update(ivec2 cell) {
    March march = marchFrom(along(cell, -2), along(cell, -1), along(cell, 0), along(cell, 1));
#if ALONG_Y
    columnsOut = stride(march, along(cell, 2), driveAt(cell).yz).xywz;
#else
    columnsOut = stride(march, along(cell, 2), driveAt(cell).xz);
#endif
}

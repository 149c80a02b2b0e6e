// Half a substep: the flow along x, or with ALONG_Y along y.
#include "shallow/column.glsl"
#include "shallow/edges.glsl"
#include "shallow/scheme.glsl"

vec4 columnAlong(ivec2 cell, int offset) {
#if ALONG_Y
    return withEnds(columnsAt(cell + offset * oneUp), cell + offset * oneUp).xywz;
#else
    return withSides(columnsAt(cell + offset * oneRight), cell + offset * oneRight);
#endif
}

void update(ivec2 cell) {
    vec4 below = columnAlong(cell, -1);
    vec4 own = columnAlong(cell, 0);
    vec4 above = columnAlong(cell, 1);
    Profile profile = predict(below, own, above);
    Flux low = fluxBetween(predict(columnAlong(cell, -2), below, own).high, profile.low);
    Flux high = fluxBetween(profile.high, predict(own, above, columnAlong(cell, 2)).low);
#if ALONG_Y
    columnsOut = advanced(own, profile.push, low, high, driveAt(cell).yz).xywz;
#else
    columnsOut = advanced(own, profile.push, low, high, driveAt(cell).xz);
#endif
}

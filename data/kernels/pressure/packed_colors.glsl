// red_black.glsl with each colour in a texture of its own, half as wide, so that no thread idles.
// The FIRST half iteration starts from zero, and the LAST writes both colours to the whole grid.
#include "flow/cells.glsl"

float otherColorAt(ivec2 cell) {
    return FIRST == 1 ? 0.0 : otherAt(ivec2(cell.x >> 1, cell.y));
}

void update(ivec2 texel) {
    ivec2 cell = LAST == 1 ? texel : ivec2(2 * texel.x + ((texel.y + COLOR) & 1), texel.y);
    vec4 around = vec4(wraps.x || cell.x > 0 ? otherColorAt(cell - oneRight) : 0.0, otherColorAt(cell + oneRight),
                       wraps.y || cell.y > 0 ? otherColorAt(cell - oneUp) : 0.0, otherColorAt(cell + oneUp));
    vec4 faces = facesAt(cell);
    bool liquid = isCellOf(cell, facesSize()) && total(faces) > 0.0;
    float relaxed = liquid ? (dot(faces, around) - sourceAt(cell)) / total(faces) : 0.0;
    ownOut = LAST == 1 && ((cell.x + cell.y) & 1) != COLOR ? otherColorAt(cell) : relaxed;
}

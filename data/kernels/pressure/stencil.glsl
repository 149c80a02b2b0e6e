// The Poisson stencil. The surroundings are at zero pressure, and so is the padding.
#include "flow/cells.glsl"

vec4 solutionAround(ivec2 cell) {
    return vec4(wraps.x || cell.x > 0 ? solutionAt(cell - oneRight) : 0.0, solutionAt(cell + oneRight),
                wraps.y || cell.y > 0 ? solutionAt(cell - oneUp) : 0.0, solutionAt(cell + oneUp));
}

// The part of a cell's source that the solution accounts for.
float balanceOf(ivec2 cell) {
    return isCell(cell) ? dot(facesAt(cell), solutionAround(cell) - solutionAt(cell)) : 0.0;
}

// The value that would balance a cell against its neighbours.
float relaxed(ivec2 cell) {
    vec4 faces = facesAt(cell);
    return isLiquid(cell, faces) ? (dot(faces, solutionAround(cell)) - sourceAt(cell)) / total(faces) : 0.0;
}

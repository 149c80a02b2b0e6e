#include "flow/cells.glsl"
#include "multigrid/levels.glsl"
#include "multigrid/resistors.glsl"

void update(ivec2 cell) {
    ivec2 fineCells = finerFacesSize() - padding;
    vec4 faces = vec4(conductancesOf(cell, oneRight, fineCells), conductancesOf(cell, oneUp, fineCells));
    facesOut = isCell(cell) ? faces : vec4(0.0);
}

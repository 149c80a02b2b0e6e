// Sets up the solve for what last step's pressure leaves uncorrected.
#include "flow/cells.glsl"

void update(ivec2 cell) {
    vec4 around = vec4(wraps.x || cell.x > 0 ? pressureAt(cell - oneRight) : 0.0, pressureAt(cell + oneRight),
                       wraps.y || cell.y > 0 ? pressureAt(cell - oneUp) : 0.0, pressureAt(cell + oneUp));
    float balance = p_warm_start * dot(facesAt(cell), around - pressureAt(cell));
    sourceOut = isCell(cell) ? divergenceAt(cell) * p_density * d_cell * d_cell / substep_s - balance : 0.0;
    solutionOut = 0.0;
}

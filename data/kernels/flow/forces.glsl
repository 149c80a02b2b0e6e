// Applies the graph's force nodes on each face.
#include "flow/cells.glsl"
#include "flow/face_velocity.glsl"

float heatBetween(ivec2 a, ivec2 b) {
    return 0.5 * (heatAt(nearestCell(a)) + heatAt(nearestCell(b)));
}

void update(ivec2 cell) {
    clockLag = float(p_substeps - 1 - loopIndex()) * substep_s;
    Site left = Site(inWorld((vec2(cell) + leftFace) * d_cell), velocityOnLeftFace(cell), heatBetween(cell - oneRight, cell), 0.0, substep_s);
    Site bottom = Site(inWorld((vec2(cell) + bottomFace) * d_cell), velocityOnBottomFace(cell), heatBetween(cell - oneUp, cell), 0.0, substep_s);
    vec2 acceleration = vec2(in_forces(left).x, in_forces(bottom).y);
    velocityOut = blockedAtSolids(velocityAt(cell) + acceleration * substep_s, facesAt(cell));
    clockLag = 0.0;
}

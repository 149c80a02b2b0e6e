// Vorticity confinement: pushes around each vortex core, in the direction that it already turns.
#include "flow/cells.glsl"

float spinAt(ivec2 cell) {
    return abs(curlAt(nearestCell(cell)));
}

// The push on the face between `cell - along` and `cell`, along `along`.
float pushOnFace(ivec2 cell, ivec2 along, ivec2 across) {
    ivec2 before = cell - along;
    float curl = 0.5 * (curlAt(nearestCell(cell)) + curlAt(nearestCell(before)));
    vec2 towardsCore = vec2(spinAt(cell) - spinAt(before), 0.25 * (spinAt(cell + across) + spinAt(before + across) -
                                                                   spinAt(cell - across) - spinAt(before - across)));
    // Where the spin is level its direction is only rounding noise, so the push fades out there.
    return curl * towardsCore.y / (length(towardsCore) + 0.1 * abs(curl) + 1e-6);
}

void update(ivec2 cell) {
    vec2 push = vec2(pushOnFace(cell, oneRight, oneUp), -pushOnFace(cell, oneUp, oneRight));
    velocityOut = blockedAtSolids(velocityAt(cell) + p_confinement * d_cell * substep_s * push, facesAt(cell));
}

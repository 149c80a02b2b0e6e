// One substep of v += c²∇²h dt + ν∇²v dt, h += v dt, written for the potential, of which v is -depth ∇².
// That takes one Laplacian instead of two, and keeps the volume. A read past a wall clamps, which mirrors it.
#include "waves/basin.glsl"

float clearness(ivec2 cell) {
#if has_obstacles == 1
    return clearAt(cell);
#else
    return 1.0;
#endif
}

void update(ivec2 cell) {
    vec2 own = stateAt(cell);
    bool solid = clearness(cell) == 0.0;
    vec2 pull = vec2(0.0);
    float weights = 0.0;
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            if (x != 0 || y != 0) {
                // With nine points a ring stays round, where five would square it.
                float weight = (x * y == 0 ? 4.0 : 1.0) / 6.0 * max(clearness(cell + ivec2(x, y)), solid ? 1e-3 : 0.0);
                pull += weight * (stateAt(cell + ivec2(x, y)) - own);
                weights += weight;
            }
        }
    }
    if (solid) {
        // The surface carries on smoothly under an obstacle, so slopes at its rim are true and it can move.
        stateOut = faded(own + pull / weights, p_damping, substep_s);
        return;
    }
    float laplacian = pull.y / (d_cell * d_cell);
    float head = own.x - p_depth * laplacian * substep_s;
    float potential = own.y + (viscosity * laplacian - gravity * head) * substep_s;
    stateOut = faded(vec2(head, potential), p_damping + marginRate(cell), substep_s);
}

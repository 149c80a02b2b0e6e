// One iteration towards the implicit viscosity step: (1 - number * laplacian) guess = velocity.
#include "flow/cells.glsl"

// What a neighbour along an edge adds to the sum and to the diagonal. Past a wall it is a mirror image
// that makes the liquid match the wall's speed; past an open edge it is left out.
vec2 besideEdge(float neighbor, bool exists, int edgeOpen, float wallSpeed) {
    float friction = edgeOpen == 1 ? 0.0 : 2.0 * p_wall_friction;
    return exists ? vec2(neighbor, 1.0) : friction * vec2(wallSpeed, 1.0);
}

void update(ivec2 cell) {
    vec2 left = guessAt(cell - oneRight);
    vec2 right = guessAt(cell + oneRight);
    vec2 below = guessAt(cell - oneUp);
    vec2 above = guessAt(cell + oneUp);

    ivec2 last = gridSize() - padding - 1;
    vec2 x = vec2(left.x + right.x, 2.0) + besideEdge(below.x, wraps.y || cell.y > 0, OPEN_BOTTOM, 0.0) +
             besideEdge(above.x, wraps.y || cell.y < last.y, OPEN_TOP, p_lid_speed);
    vec2 y = vec2(below.y + above.y, 2.0) + besideEdge(left.y, wraps.x || cell.x > 0, OPEN_SIDES, 0.0) +
             besideEdge(right.y, wraps.x || cell.x < last.x, OPEN_SIDES, 0.0);
    float number = min(p_viscosity * p_viscosity_gain * diffusion_scale, float(MAX_DIFFUSION));
    vec2 jacobi = (velocityAt(cell) + number * vec2(x.x, y.x)) / (1.0 + number * vec2(x.y, y.y));

    // Momentum cuts the iterations that a thick liquid needs from the number to its square root.
    float momentum = 2.0 / (1.0 + sqrt(1.0 + 8.0 * number) / (1.0 + 4.0 * number));
    vec2 next = FIRST == 1 ? jacobi : mix(previousAt(cell), jacobi, momentum);
    previousOut = guessAt(cell);
    guessOut = blockedAtSolids(next, facesAt(cell));
}

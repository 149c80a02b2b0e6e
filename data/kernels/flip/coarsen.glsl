// Joins eight cells' equations into one.
#include "flip/levels.glsl"

// A correction that is constant in each coarse cell is twice as steep between them, which a half would make
// up for. That overshoots, most of all beside the air; these converged fastest on stirred ponds.
const float tieScale = 0.6;
const float ventScale = 0.9;

void run() {
    Level fine = levelAt(LEVEL - 1);
    Level coarse = levelAt(LEVEL);
    int index = coarse.first + threadIndex();
    ivec3 cell = cellIn(coarse, index);
    if (any(lessThan(cell, ivec3(0))) || any(greaterThanEqual(2 * cell + 2, fine.size))) {
        return;
    }
    vec4 ties = vec4(0.0);
    vec3 upper = vec3(0.0);
    for (int i = 0; i < 8; ++i) {
        int child = indexIn(fine, 2 * cell + octant(i));
        if (inverseOf[child] > 0.0) {
            ties += tiesOf[child] * vec4(tieScale * vec3(1 - octant(i)), ventScale);
            upper += tieScale * upperTies(child, stridesOf(fine)) * vec3(octant(i));
        }
    }
    float diagonal = total(ties) + total(upper);
    tiesOf[index] = ties;
    inverseOf[index] = diagonal > 0.0 ? 1.0 / diagonal : 0.0;
    guessOf[index] = 0.0;
}

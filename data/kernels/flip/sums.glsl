// What particles add up on the grid, in seven planes: the mass at the centres, then the weight and the
// momentum on each kind of face. Whole numbers give the same sum in any order.

const int planeCount = 7;
// One particle's whole weight, or its momentum at the top speed.
const float unitWeight = 262144.0;

int quantised(float weight) {
    return int(weight * unitWeight + 0.5);
}

// Three planes in a row, at one index.
#define planesAt(plane, i) vec3(sumsOf[plane * paddedCount + i], sumsOf[(plane + 1) * paddedCount + i], sumsOf[(plane + 2) * paddedCount + i])

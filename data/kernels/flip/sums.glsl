// What particles add up on the grid, in seven planes: the mass at the centres, then the weight and the
// momentum on each kind of face. Whole numbers give the same sum in any order.

const int planeCount = 7;
// One particle's whole weight, or its momentum at the top speed.
const float unitWeight = 262144.0;

int quantised(float weight) {
    return int(weight * unitWeight + 0.5);
}

// Not plane * paddedCount: NVIDIA's compiler rounds a product of constants to a float, which is wrong past 2^24.
#define sumAt(plane, i) sumsOf[(plane) * (sumsOf.length() / planeCount) + (i)]

// Three planes in a row, at one index.
#define planesAt(plane, i) vec3(sumAt(plane, i), sumAt(plane + 1, i), sumAt(plane + 2, i))

// A higher order damps the short waves harder, and leaves more of the long ones.
const float solvingOrder = 1.5;
const float smoothingOrder = 3.0;

// How far half sweep `index` of `count` moves a cell, as a share of the way to its balance. The strides rise
// towards 2, as in Chebyshev's method. The last is halved, which shares the residual between the colours.
float strideOf(int index, int count, float order) {
    return (index == count - 1 ? 1.0 : 2.0) * (float(index) + order) / (float(index) + 2.0 * order);
}

// Across the seam of an odd wrapping grid two neighbours move at once, so overshooting would make them ring.
float longestStrideOf(ivec2 cell, ivec2 cells) {
    ivec2 onSeam = ivec2(WRAP_X, WRAP_Y) * (cells & 1) * ivec2(equal(min(cell, cells - 1 - cell), ivec2(0)));
    return onSeam == ivec2(0) ? 2.0 : 1.0;
}

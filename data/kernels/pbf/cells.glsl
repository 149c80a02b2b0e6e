// Between particles and the centres of the eight cells around them.

// Sums are whole numbers, so that their order does not matter. This is one particle.
const float wholeParticle = 65536.0;

struct Corners {
    ivec3 first;
    vec3 within;
};

Corners cornersAround(vec3 point) {
    ivec3 first = clamp(ivec3(point + 0.5), ivec3(0), boxCells) - 1;
    return Corners(first, point - 0.5 - vec3(first));
}

// The box's cells with a rim of one, which lies within its faces' solid.
const ivec3 rimmedCells = boxCells + 2;

int rimmedIndex(ivec3 cell) {
    return flatten(cell + 1, rimmedCells);
}

ivec3 cellOf(Corners corners, int corner) {
    return corners.first + octant(corner);
}

float shareOf(Corners corners, int corner) {
    return weightOf(octant(corner), corners.within);
}

// Between particles and the centres of the eight cells around them. What lies beyond the box is folded back in.

// Sums are whole numbers, so that their order does not matter. This is one particle.
const float wholeParticle = 65536.0;

struct Corners {
    ivec3 first;
    vec3 within;
};

Corners cornersAround(vec3 point) {
    ivec3 first = ivec3(point + 0.5) - 1;
    return Corners(first, point - 0.5 - vec3(first));
}

int cellOf(Corners corners, int corner) {
    return nearestIndex(corners.first + octant(corner));
}

float shareOf(Corners corners, int corner) {
    return weightOf(octant(corner), corners.within);
}

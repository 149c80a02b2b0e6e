// The flow around the particles. `tallies` has seven planes of whole numbers, which add up alike in any order:
// each cell's count, the sum of its particles' places within it, and that of their velocities. `flow` has
// each cell's mean velocity, and its strain rate in 1/s.
#include "particles/box.glsl"

const int cellCount = CELLS_X * CELLS_Y * CELLS_Z;
const int placePlane = 1;
const int velocityPlane = 4;
// One cell, or one m/s. A cell has room for 300 particles at the highest top speed.
const float tallyUnit = 65536.0;

bool inBox(ivec3 cell) {
    return cell == clamp(cell, ivec3(0), boxCells - 1);
}

// One of a cell's 27 neighbours, itself included.
ivec3 neighbourOffset(int neighbour) {
    return unflatten(neighbour, ivec3(3)) - 1;
}

float neighbourWeight(ivec3 offset) {
    ivec3 weights = 2 - abs(offset);
    return float(weights.x * weights.y * weights.z);
}

// The lowest of the eight cells whose centres surround a point, and where the point lies between them.
ivec3 centresAround(vec3 point, out vec3 within) {
    ivec3 first = clamp(ivec3(point + 0.5), ivec3(0), boxCells) - 1;
    within = point - 0.5 - vec3(first);
    return first;
}

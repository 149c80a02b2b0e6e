// The staggered grid. A cell holds the velocities of its three lower faces.
// A rim of dead cells spares every test of bounds. Each side is padded to an odd length, so that the red
// cells of the chequerboard are those with an even index.
#include "particles/box.glsl"

ivec3 paddedSize(ivec3 cells) {
    return (cells + 2) | 1;
}

const ivec3 padded = (boxCells + 2) | 1;
const ivec3 strides = ivec3(1, padded.x, padded.x * padded.y);
const int paddedCount = padded.x * padded.y * padded.z;

int indexOfCell(ivec3 cell) {
    return flatten(cell + 1, padded);
}

ivec3 cellOfIndex(int index) {
    return unflatten(index, padded) - 1;
}

bool inBox(ivec3 cell) {
    return all(greaterThanEqual(cell, ivec3(0))) && all(lessThan(cell, boxCells));
}

// Which of a cell's three faces lie between two cells of the box.
bvec3 innerFaces(ivec3 cell) {
    return inBox(cell) ? greaterThan(cell, ivec3(0)) : bvec3(false);
}

// An array's values in the three cells before an index, or after it, and those of a cell's upper faces.
#define before(array, i) vec3(array[i - strides.x], array[i - strides.y], array[i - strides.z])
#define after(array, i) vec3(array[i + strides.x], array[i + strides.y], array[i + strides.z])
#define upperFaces(array, i) vec3(array[i + strides.x].x, array[i + strides.y].y, array[i + strides.z].z)

// Three flags in one float.
float packFlags(bvec3 flags) {
    return dot(vec3(flags), vec3(1.0, 2.0, 4.0));
}

bvec3 unpackFlags(float bits) {
    return notEqual(ivec3(bits) & ivec3(1, 2, 4), ivec3(0));
}

bvec3 both(bvec3 a, bvec3 b) {
    return bvec3(a.x && b.x, a.y && b.y, a.z && b.z);
}

// The eight samples around a point.
struct Cube {
    ivec3 first;
    vec3 within;
    vec3 free; // 0 along an axis where the point is beyond the last sample, so that the box's faces mirror.
};

// `axis` picks the faces across it. Zero picks the centres of the cells.
Cube cubeAround(vec3 point, ivec3 axis) {
    vec3 shifted = point - 0.5 * vec3(1 - axis);
    vec3 held = clamp(shifted, vec3(0.0), vec3(boxCells - 1 + axis));
    ivec3 first = cellAround(held);
    return Cube(first, held - vec3(first), vec3(equal(held, shifted)));
}

// The tank's box. A point is in cells from its lowest corner, and a velocity in m/s along its own axes.

const ivec3 boxCells = ivec3(CELLS_X, CELLS_Y, CELLS_Z);

// How near to a wall a particle may come, in cells.
const float clearance = 0.08;

mat3 boxAxes() {
    return mat3(box_x, box_y, box_z);
}

// Precise, so that every kernel puts a particle in the same cell.
vec3 toBox(vec3 world) {
    precise vec3 offset = (world - box_corner) * cells_per_metre;
    precise vec3 point = offset.x * vec3(box_x.x, box_y.x, box_z.x) + offset.y * vec3(box_x.y, box_y.y, box_z.y) +
                         offset.z * vec3(box_x.z, box_y.z, box_z.z);
    return point;
}

vec3 toWorld(vec3 point) {
    return box_corner + boxAxes() * (point * cell_size);
}

vec3 keptInBox(vec3 point) {
    return clamp(point, vec3(clearance), vec3(boxCells) - clearance);
}

// Clamps whole numbers, so that even a NaN has a cell.
ivec3 cellAround(vec3 point) {
    return clamp(ivec3(point), ivec3(0), boxCells - 1);
}

int flatten(ivec3 cell, ivec3 size) {
    return cell.x + size.x * (cell.y + size.y * cell.z);
}

// Into an array over the box's cells, of the one that is nearest to `cell`.
int nearestIndex(ivec3 cell) {
    return flatten(clamp(cell, ivec3(0), boxCells - 1), boxCells);
}

ivec3 unflatten(int index, ivec3 size) {
    return ivec3(index % size.x, index / size.x % size.y, index / (size.x * size.y));
}

// One of the eight corners of a cube.
ivec3 octant(int index) {
    return ivec3(index & 1, (index >> 1) & 1, index >> 2);
}

// The trilinear weight of a corner, for a point that is `within` the cube.
float weightOf(ivec3 corner, vec3 within) {
    vec3 weights = mix(1.0 - within, within, equal(corner, ivec3(1)));
    return weights.x * weights.y * weights.z;
}

// The gradient of that weight.
vec3 slopeOf(ivec3 corner, vec3 within) {
    vec3 weights = mix(1.0 - within, within, equal(corner, ivec3(1)));
    return vec3(2 * corner - 1) * weights.yxx * weights.zzy;
}

// A macro, since a draw pass has no threads to number.
#define threadIndex() int(gl_GlobalInvocationID.x)

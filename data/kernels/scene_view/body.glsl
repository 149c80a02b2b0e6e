// The liquid as one body: its outward slope in each cell, and how much of the space around is empty.
// Lighting by it shows waves that single particles would break up. A w below zero marks a cell out of sight.
#include "particles/box.glsl"

float filledAt(ivec3 cell) {
    return cell == clamp(cell, ivec3(0), boxCells - 1) ? min(fullnessOf[nearestIndex(cell)], 1.0) : 0.0;
}

bool inOpaqueWall(ivec3 cell) {
    ivec3 corner = clamp(cell, ivec3(0), boxCells);
    return OPAQUE_WALLS == 1 &&
           wallOf[corner.x + (CELLS_X + 1) * (corner.y + (CELLS_Y + 1) * corner.z)] < 0.5 * cell_size;
}

bool blocksSight(ivec3 cell) {
    return inOpaqueWall(cell) || filledAt(cell) > 0.7;
}

void run() {
    int index = int(gl_GlobalInvocationID.x);
    if (index >= CELLS_X * CELLS_Y * CELLS_Z) {
        return;
    }
    ivec3 cell = unflatten(index, boxCells);
    float own = filledAt(cell);
    vec3 slope = vec3(0.0);
    float around = 0.0;
    bool buried = own > 0.0;
    for (int neighbour = 0; neighbour < 27; ++neighbour) {
        ivec3 offset = ivec3(neighbour % 3, neighbour / 3 % 3, neighbour / 9) - 1;
        // A wall is no surface, so it counts as more of the same.
        float filled = inOpaqueWall(cell + offset) ? max(own, filledAt(cell + offset)) : filledAt(cell + offset);
        float weight = 1.0 / float(8 << (abs(offset.x) + abs(offset.y) + abs(offset.z)));
        slope -= 2.0 * weight * filled * vec3(offset);
        around += weight * filled;
        buried = buried && blocksSight(cell + 2 * offset);
    }
    bodyOf[index] = vec4(boxAxes() * slope, buried ? -1.0 : 1.0 - around);
}

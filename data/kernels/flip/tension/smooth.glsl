// Blurs the heights above the surface, whose curvature would otherwise be that of the particles' grain.
// Solids and the box's faces are left out, so the surface meets them at a right angle.
#include "flip/grid.glsl"

void run() {
    int index = threadIndex();
    ivec3 cell = cellOfIndex(index);
    if (index >= paddedCount) {
        return;
    }
    // The rim takes the values beside it.
    cell = clamp(cell, ivec3(0), boxCells - 1);
    vec2 sum = vec2(0.0);
    for (int z = -1; z <= 1; ++z) {
        for (int i = 0; i < 9; ++i) {
            ivec3 offset = ivec3(i % 3 - 1, i / 3 - 1, z);
            int other = indexOfCell(clamp(cell + offset, ivec3(0), boxCells - 1));
            ivec3 weights = 2 - abs(offset);
            sum += float(weights.x * weights.y * weights.z) * roomOf[other].x * vec2(roughOf[other], 1.0);
        }
    }
    smoothedOf[index] = sum.y > 0.0 ? sum.x / sum.y : 1.0;
}

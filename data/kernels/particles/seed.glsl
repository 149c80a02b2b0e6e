// Fills the tank: once to count each cell's particles, and again to place them where the sums say.
#include "particles/box.glsl"
#include "particles/sites.glsl"
#include "particles/solids.glsl"
#include "particles/tiles.glsl"

void run() {
    int index = threadIndex();
    if (index >= boxCells.x * boxCells.y * boxCells.z || filledOf[index] <= 0.0) {
        return;
    }
    ivec3 cell = unflatten(index, boxCells);
    int first = startsOf[keyOfCell(cell)];
    int count = 0;
    for (int i = 0; i < 8; ++i) {
        vec3 point = sitePoint(2 * cell + octant(i));
        bool inBlock = point == clamp(point, block_least, block_greatest);
        if (inBlock && heightOverLevel(point) < 0.0 && solidNear(point).w > clearance) {
#if PLACING
            placesOf[first + count] = vec4(toWorld(point), float(first + count + 1));
#endif
            ++count;
        }
    }
#if PLACING
    fullnessOf[index] = float(count) / sitesPerCell;
#else
    startsOf[keyOfCell(cell)] = count;
#endif
}

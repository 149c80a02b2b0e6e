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
        vec4 solid = solidNear(point);
        if (inBlock && heightOverLevel(point) < 0.0 && solid.w > (SHAKEN == 1 ? clearance : 0.0)) {
#if PLACING
            // A lattice keeps all of its volume, and its sites beside a solid go halfway to where a layer would rest.
            if (SHAKEN == 0 && solid.w < 0.5) {
                point = keptInBox(point + normalOf(solid) * 0.5 * (0.25 - solid.w));
            }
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

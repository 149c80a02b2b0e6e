// Lists each particle's neighbours from the 27 cells around it, always in the same order.
#include "particles/box.glsl"
#include "particles/tiles.glsl"
#include "pbf/neighbours.glsl"

void run() {
    int index = threadIndex();
    if (index >= livingCount()) {
        if (index < slotCount()) {
            neighboursOf[index] = -1;
        }
        return;
    }
    vec3 point = pointsOf[index].xyz;
    ivec3 least = max(cellAround(point) - 1, 0);
    ivec3 greatest = min(cellAround(point) + 1, boxCells - 1);
    int count = 0;
    for (int z = least.z; z <= greatest.z; ++z) {
        for (int y = least.y; y <= greatest.y; ++y) {
            // A row's particles follow each other, but for one leap where it enters the next tile.
            int split = max(greatest.x / tileSide * tileSide, least.x + 1);
            int first = keyOfCell(ivec3(least.x, y, z));
            int last = keyOfCell(ivec3(greatest.x, y, z));
            int leapFrom = startsOf[first + split - least.x];
            int leap = startsOf[last + split - greatest.x] - leapFrom;
            int end = startsOf[last + 1] - leap;
            for (int next = startsOf[first]; next < end && count < neighbourRows - 1; ++next) {
                int other = next < leapFrom ? next : next + leap;
                vec3 offset = point - pointsOf[other].xyz;
                if (dot(offset, offset) < 1.0 && other != index) {
                    neighboursOf[++count * slotCount() + index] = other;
                }
            }
        }
    }
    neighboursOf[index] = count;
}

// Lists each particle's neighbours from the 27 cells around it, always in the same order.
#include "particles/box.glsl"
#include "particles/tiles.glsl"
#include "pbf/neighbours.glsl"

// The particles of a row of cells follow each other, but for one leap where it enters the next tile.
struct Candidates {
    int first;
    int end; // As if there were no leap.
    int leapFrom;
    int leap;
};

Candidates candidatesIn(int least, int greatest, int y, int z) {
    int split = max(greatest / tileSide * tileSide, least + 1);
    int first = keyOfCell(ivec3(least, y, z));
    int last = keyOfCell(ivec3(greatest, y, z));
    int leapFrom = startsOf[first + split - least];
    int leap = startsOf[last + split - greatest] - leapFrom;
    return Candidates(startsOf[first], startsOf[last + 1] - leap, leapFrom, leap);
}

int indexIn(Candidates row, int candidate) {
    return candidate < row.leapFrom ? candidate : candidate + row.leap;
}

// A bit for each of the next 32 candidates that is near. Few are, so testing them apart from listing them keeps
// the threads of a group in step.
uint nearAmong(Candidates row, vec3 point) {
    int count = min(row.end - row.first, 32);
    uint near = 0u;
    for (int bit = 0; bit < count; bit += 4) {
        uint four = 0u;
        for (int lane = 0; lane < 4; ++lane) {
            vec3 offset = point - pointsOf[indexIn(row, min(row.first + bit + lane, row.end - 1))].xyz;
            four |= dot(offset, offset) < 1.0 ? 1u << lane : 0u;
        }
        near |= four << bit;
    }
    return near & (0xffffffffu >> (32 - count));
}

const int mostNeighbours = 4 * (neighbourRows - 1);
int listed = 0;
vec4 pending = vec4(0.0);

void list(int index, int other) {
    pending = vec4(pending.yzw, float(other));
    if ((++listed & 3) == 0) {
        neighboursOf[(listed >> 2) * slotCount() + index] = pending;
    }
}

void run() {
    int index = threadIndex();
    if (index >= livingCount()) {
        if (index < slotCount()) {
            neighboursOf[index] = vec4(-1.0);
        }
        return;
    }
    vec3 point = pointsOf[index].xyz;
    ivec3 least = max(cellAround(point) - 1, 0);
    ivec3 greatest = min(cellAround(point) + 1, boxCells - 1);
    for (int z = least.z; z <= greatest.z; ++z) {
        for (int y = least.y; y <= greatest.y; ++y) {
            Candidates row = candidatesIn(least.x, greatest.x, y, z);
            for (; row.first < row.end && listed < mostNeighbours; row.first += 32) {
                for (uint near = nearAmong(row, point); near != 0u; near &= near - 1u) {
                    int other = indexIn(row, row.first + findLSB(near));
                    if (other != index && listed < mostNeighbours) {
                        list(index, other);
                    }
                }
            }
        }
    }
    while ((listed & 3) != 0) {
        list(index, index);
    }
    neighboursOf[index] = vec4(float(listed >> 2));
}

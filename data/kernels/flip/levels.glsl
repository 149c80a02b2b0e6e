// The grids of the multigrid, which lie one behind another in each array. Level 0 is the box's own.
#include "flip/grid.glsl"

struct Level {
    ivec3 size; // With the padding.
    int first;  // Always even.
    int end;
};

Level levelAt(int depth) {
    Level level = Level(padded, 0, paddedCount);
    for (int i = 1; i <= depth; ++i) {
        ivec3 size = paddedSize((boxCells + (1 << i) - 1) >> i);
        level = Level(size, level.end + 1, level.end + 1 + size.x * size.y * size.z);
    }
    return level;
}

ivec3 stridesOf(Level level) {
    return ivec3(1, level.size.x, level.size.x * level.size.y);
}

int indexIn(Level level, ivec3 cell) {
    return level.first + flatten(cell + 1, level.size);
}

ivec3 cellIn(Level level, int index) {
    return unflatten(index - level.first, level.size) - 1;
}

vec3 upperTies(int index, ivec3 apart) {
    return vec3(tiesOf[index + apart.x].x, tiesOf[index + apart.y].y, tiesOf[index + apart.z].z);
}

// Each sorted particle's neighbours: the others that lay within one cell when the substep began. The array has
// a column for each slot, so that threads read side by side. Its first row holds how many more are in use, or -1 in
// an empty slot. Each of those holds four indices, and the particle's own fills up the last.

const int neighbourRows = 16;

#define slotCount() (neighboursOf.length() / neighbourRows)

bool isLiving(int index) {
    return index < slotCount() && neighboursOf[index].x >= 0.0;
}

struct Walk {
    int row;
    int rows;
    ivec4 four;
    vec4 ahead; // The next row, which is on its way from memory while this one is used.
};

Walk walkAround(int index) {
    return Walk(0, int(neighboursOf[index].x), ivec4(index), neighboursOf[slotCount() + index]);
}

bool walkOn(inout Walk walk, int index) {
    walk.four = ivec4(walk.ahead);
    if (++walk.row < walk.rows) {
        walk.ahead = neighboursOf[(walk.row + 1) * slotCount() + index];
    }
    return walk.row <= walk.rows;
}

// The head of a loop. Its body has no branch between four neighbours, so their reads overlap. It may meet the
// particle itself up to three times, and must then add nothing.
#define forEachNeighbour(index, other) \
    for (Walk walk = walkAround(index); walkOn(walk, index);) \
        for (int lane = 0, other = walk.four.x; lane < 4; ++lane, walk.four = walk.four.yzwx, other = walk.four.x)

// Each sorted particle's neighbours: the others that lay within one cell when the substep began. The array has
// a column for each slot, so that threads read side by side. Its first row counts, and is -1 in an empty slot.

const int neighbourRows = 64;

#define slotCount() (neighboursOf.length() / neighbourRows)

bool isLiving(int index) {
    return index < slotCount() && neighboursOf[index] >= 0;
}

int neighbourCount(int index) {
    return neighboursOf[index];
}

// `rank` is from 0 up to but excluding the count.
int neighbourOf(int index, int rank) {
    return neighboursOf[(rank + 1) * slotCount() + index];
}

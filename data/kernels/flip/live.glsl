// Loops over the cells that hold liquid. Each thread seeks its own next one, so that where threads take
// many cells, as a software renderer's do, no lane idles through the air.

#ifndef isLive
#define isLive(index) (inverseOf[index] > 0.0)
#endif

int threadCount() {
    return int(gl_NumWorkGroups.x * gl_WorkGroupSize.x);
}

int nextLive(int index, int end, int stride) {
    while (index < end && !isLive(index)) {
        index += stride;
    }
    return index;
}

// Shares every `every`-th index from `first` up to `end` among the threads.
#define forEachLive(i, first, end, every) for (int i = nextLive(first + every * threadIndex(), end, every * threadCount()); i < end; i = nextLive(i + every * threadCount(), end, every * threadCount()))

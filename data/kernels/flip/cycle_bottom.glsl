// The whole of a V-cycle from LEVEL down, in the shared memory of one work group.
#include "flip/levels.glsl"
#include "flip/progress.glsl"

shared float rights[SHARED_COUNT];
shared float guesses[SHARED_COUNT];

#define rightAt(index) rights[(index) - SHARED_FIRST]
#define guessAt(index) guesses[(index) - SHARED_FIRST]
#include "flip/cycle.glsl"

void run() {
    if (solved > 0.0) {
        return;
    }
    Level top = levelAt(LEVEL);
    for (int index = top.first + threadIndex(); index < SHARED_FIRST + SHARED_COUNT; index += threadCount()) {
        rightAt(index) = index < top.end ? rightOf[index] : 0.0;
        guessAt(index) = index < top.end ? guessOf[index] : 0.0;
    }
    barrier();
    for (int depth = LEVEL; depth < LAST_LEVEL; ++depth) {
        relax(levelAt(depth), black);
        barrier();
        descend(levelAt(depth), levelAt(depth + 1));
        barrier();
    }
    for (int depth = LAST_LEVEL - 1; depth >= LEVEL; --depth) {
        ascend(levelAt(depth), levelAt(depth + 1));
        barrier();
        relax(levelAt(depth), red);
        barrier();
    }
    for (int index = top.first + threadIndex(); index < top.end; index += threadCount()) {
        guessOf[index] = guessAt(index);
    }
}

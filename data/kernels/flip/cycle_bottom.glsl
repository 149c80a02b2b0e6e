// The whole of a V-cycle from LEVEL down, in the shared memory of one work group.
#include "flip/levels.glsl"
#include "flip/progress.glsl"

shared float rights[SHARED_COUNT];
shared float guesses[SHARED_COUNT];

#define rightAt(index) rights[(index) - SHARED_FIRST]
#define guessAt(index) guesses[(index) - SHARED_FIRST]
#include "flip/cycle.glsl"

#define forEach(n, count) for (int n = threadIndex(); n < (count); n += int(gl_WorkGroupSize.x))

void run() {
    if (solved > 0.0) {
        return;
    }
    Level top = levelAt(LEVEL);
    forEach(n, SHARED_COUNT) {
        rights[n] = n < top.count ? rightOf[top.first + n] : 0.0;
        guesses[n] = n < top.count ? guessOf[top.first + n] : 0.0;
    }
    barrier();
    for (int depth = LEVEL; depth < LAST_LEVEL; ++depth) {
        Level fine = levelAt(depth);
        Level coarse = levelAt(depth + 1);
        forEach(n, fine.count / 2) {
            relax(fine, black, n);
        }
        barrier();
        forEach(n, coarse.count) {
            descend(fine, coarse, n);
        }
        barrier();
    }
    for (int depth = LAST_LEVEL - 1; depth >= LEVEL; --depth) {
        Level fine = levelAt(depth);
        Level coarse = levelAt(depth + 1);
        forEach(n, fine.count / 2) {
            ascend(fine, coarse, n);
        }
        barrier();
        forEach(n, fine.count / 2) {
            relax(fine, red, n);
        }
        barrier();
    }
    forEach(n, top.count) {
        guessOf[top.first + n] = guesses[n];
    }
}

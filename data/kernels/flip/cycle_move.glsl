// One of the four moves that a V-cycle makes on a level.
#include "flip/levels.glsl"
#include "flip/progress.glsl"

#define rightAt(index) rightOf[index]
#define guessAt(index) guessOf[index]
#include "flip/cycle.glsl"

void run() {
    if (solved > 0.0) {
        return;
    }
#if MOVE == 0
    relax(levelAt(LEVEL), black);
#elif MOVE == 1
    descend(levelAt(LEVEL), levelAt(LEVEL + 1));
#elif MOVE == 2
    ascend(levelAt(LEVEL), levelAt(LEVEL + 1));
#else
    relax(levelAt(LEVEL), red);
#endif
}

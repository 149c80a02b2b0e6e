// Records what a cycle achieved.
#include "multigrid/search.glsl"

void update(ivec2 cell) {
    vec4 progress = progressSoFar();
    progressOut = hasEnded(progress) ? progress : verdictOn(partsAt(cell), progress).progress;
}

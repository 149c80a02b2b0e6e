// Steps the velocity along the search direction, which is kept beside the matrix times it.
#include "flip/grid.glsl"
#include "flip/progress.glsl"

#define isLive(index) (liveOf[index] > 0.0)
#include "flip/live.glsl"

void run() {
    if (solved > 0.0) {
        return;
    }
    forEachLive(index, 0, paddedCount, 1) {
        vec4 search = guessOf[index];
        vec4 response = responseOf[index];
        if (loopIndex() > 0) {
            search += momentum * searchOf[2 * index];
            response += momentum * searchOf[2 * index + 1];
        }
        vec4 residual = rightOf[index] - stepLength * response;
        searchOf[2 * index] = search;
        searchOf[2 * index + 1] = response;
        slowedOf[index] += stepLength * search;
        rightOf[index] = residual;
        guessOf[index] = residual * inverseOf[index];
    }
}

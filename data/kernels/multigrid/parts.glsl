// The sum of the dot products that the tiles of ascend.glsl leave. All threads must call it.
const int termsSide = groupSize;
#include "multigrid/terms.glsl"

vec4 sumOfParts() {
#if PARTS_X * PARTS_Y == 1
    return partsAt(ivec2(0));
#else
    const int threads = groupSize * groupSize;
    int thread = int(gl_LocalInvocationIndex);
    vec4 sum = vec4(0.0);
    for (int first = 0; first < PARTS_X * PARTS_Y; first += threads) {
        int index = first + thread;
        sum += index < PARTS_X * PARTS_Y ? partsAt(ivec2(index % PARTS_X, index / PARTS_X)) : vec4(0.0);
    }
    terms[thread] = sum;
    addUpColumns();
    return sumOfColumns();
#endif
}

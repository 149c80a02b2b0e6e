// Calls visit(index) on this work group's cells, and leaves the sum of its results in `parts`.
#include "flip/reduce.glsl"

void sweep() {
    vec2 sum = vec2(0.0);
    for (int i = 0; i < CELLS_PER_THREAD; ++i) {
        int index = (int(gl_WorkGroupID.x) * CELLS_PER_THREAD + i) * groupThreads + int(gl_LocalInvocationIndex);
        if (index < paddedCount) {
            sum += visit(index);
        }
    }
    sum = groupSum(sum);
    if (gl_LocalInvocationIndex == 0u) {
        partsOf[gl_WorkGroupID.x] = sum;
    }
}

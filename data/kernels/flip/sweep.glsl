// Calls visit(index) on each liquid cell, and leaves each work group's sum of the results in `parts`.
#include "flip/live.glsl"
#include "flip/reduce.glsl"

void run() {
    if (solved > 0.0) {
        return;
    }
    vec2 sum = vec2(0.0);
    forEachLive(index, 0, paddedCount, 1) {
        sum += visit(index);
    }
    sum = groupSum(sum);
    if (gl_LocalInvocationIndex == 0u) {
        partsOf[gl_WorkGroupID.x] = sum;
    }
}

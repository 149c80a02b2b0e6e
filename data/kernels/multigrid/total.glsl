// One work group adds up the parts, where they are too many for each group of descend.glsl to do so.
#include "multigrid/parts.glsl"
#include "multigrid/progress.glsl"

void run() {
    if (hasEnded(progressSoFar())) {
        return;
    }
    vec4 sum = sumOfParts();
    if (gl_LocalInvocationIndex == 0u) {
        sumStore(ivec2(0), sum);
    }
}

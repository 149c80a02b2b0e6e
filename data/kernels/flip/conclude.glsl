// One work group adds up a sweep's parts, and draws the conclusion that AFTER calls for.
#include "flip/progress.glsl"
#include "flip/reduce.glsl"

const int afterBeginning = 0;
const int afterProducts = 1;
const int afterImproving = 2;

void chooseStep(float newAlignment, float curvature) {
    momentum = loopIndex() > 0 ? newAlignment / alignment : 0.0;
    curvature -= loopIndex() > 0 ? momentum * newAlignment / stepLength : 0.0;
    // Rounding ends the search when there is next to nothing left to find.
    bool sound = newAlignment > 1e-30 && curvature > 1e-6 * newAlignment;
    stepLength = sound ? newAlignment / curvature : 0.0;
    alignment = newAlignment;
    solved = float(!sound);
}

void run() {
    if (solved > 0.0) {
        return;
    }
    vec2 sum = vec2(0.0);
    for (int part = int(gl_LocalInvocationIndex); part < partsOf.length(); part += groupThreads) {
        sum += partsOf[part];
    }
    sum = groupSum(sum);
    if (gl_LocalInvocationIndex != 0u) {
        return;
    }
    if (AFTER == afterBeginning) {
        // Rounding leaves the true residual a little above the one that the turns keep track of.
        float share = 0.9 * p_tolerance;
        goal = share * share * sum.y;
    } else if (AFTER == afterProducts) {
        chooseStep(sum.x, sum.y);
    } else if (AFTER == afterImproving) {
        solved = float(sum.x <= goal);
    } else if (sum.x <= goal) {
        // A solve that judges by its first product saves a sum in each turn.
        solved = 1.0;
    } else {
        chooseStep(sum.x, sum.y);
    }
}

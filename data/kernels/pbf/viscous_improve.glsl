// Steps the velocities along the search direction. Every work group adds up the products for itself, in the
// same order, which saves a dispatch in each turn.
#include "flip/reduce.glsl"
#include "particles/box.glsl"
#include "pbf/neighbours.glsl"

shared float stepLength;
shared float momentum;

// Turns take the two entries of `progress` by turns, since other groups may still be reading the last.
void chooseStep(float alignment, float curvature) {
    // The last alignment and step. A step of zero starts the search anew.
    vec2 last = loopIndex() > 0 ? progressOf[(loopIndex() + 1) & 1] : vec2(0.0);
    momentum = last.y > 0.0 ? alignment / last.x : 0.0;
    curvature -= last.y > 0.0 ? momentum * alignment / last.y : 0.0;
    // Rounding ends the search when there is next to nothing left to find.
    bool sound = alignment > 1e-20 && curvature > 1e-7 * alignment;
    stepLength = sound ? alignment / curvature : 0.0;
    if (gl_WorkGroupID.x == 0u) {
        progressOf[loopIndex() & 1] = vec2(alignment, stepLength);
    }
}

void visit(int index) {
    vec3 search = hintOf[index].xyz;
    vec3 response = responseOf[index].xyz;
    if (momentum > 0.0) {
        search += momentum * searchOf[2 * index].xyz;
        response += momentum * searchOf[2 * index + 1].xyz;
    }
    vec4 residual = residualOf[index] - widen(stepLength * response);
    searchOf[2 * index] = widen(search);
    searchOf[2 * index + 1] = widen(response);
    solutionOf[index] += widen(stepLength * search);
    residualOf[index] = residual;
    hintOf[index].xyz = residual.xyz * residual.w;
}

void run() {
    // The living come first, so this is the same for a whole group.
    if (!isLiving(int(gl_WorkGroupID.x) * groupThreads)) {
        return;
    }
    vec2 sum = vec2(0.0);
    for (int part = int(gl_LocalInvocationIndex); part < partsOf.length(); part += groupThreads) {
        sum += partsOf[part];
    }
    sum = groupSum(sum);
    if (gl_LocalInvocationIndex == 0u) {
        chooseStep(sum.x, sum.y);
    }
    barrier();
    for (int index = threadIndex(); isLiving(index); index += partsOf.length() * groupThreads) {
        visit(index);
    }
}

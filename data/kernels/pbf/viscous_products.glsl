// The matrix times the preconditioned residual, and each work group's part of the two products that a turn of
// conjugate gradients needs (after Chronopoulos and Gear).
#include "flip/reduce.glsl"
#include "particles/box.glsl"
#include "pbf/bonds.glsl"
#include "pbf/neighbours.glsl"

vec2 visit(int index) {
    vec4 own = nodesOf[index];
    vec4 hint = hintOf[index];
    vec3 response = hint.w * hint.xyz;
    forEachNeighbour(index, other) {
        vec4 theirs = nodesOf[other];
        vec3 offset = theirs.xyz - own.xyz;
        response -= dampingBetween(own, theirs) * dot(hintOf[other].xyz - hint.xyz, offset) * offset;
    }
    responseOf[index] = widen(response);
    return vec2(dot(hint.xyz, residualOf[index].xyz), dot(hint.xyz, response));
}

void run() {
    vec2 sum = vec2(0.0);
    for (int index = threadIndex(); isLiving(index); index += partsOf.length() * groupThreads) {
        sum += visit(index);
    }
    sum = groupSum(sum);
    if (gl_LocalInvocationIndex == 0u) {
        partsOf[gl_WorkGroupID.x] = sum;
    }
}

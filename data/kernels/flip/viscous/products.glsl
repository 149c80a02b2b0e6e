// The matrix times the residual over the diagonal, and both products that a turn needs.
#include "flip/grid.glsl"
#include "flip/progress.glsl"

#define speedAt(index) guessOf[index].xyz
#include "flip/viscous/stress.glsl"

vec2 visit(int index) {
    vec3 response = massesOf[index].xyz * speedAt(index) - pullOf(normalStress, shearStress, index);
    responseOf[index] = widen(response);
    return vec2(dot(speedAt(index), rightOf[index].xyz), dot(speedAt(index), response));
}

#define isLive(index) (liveOf[index] > 0.0)
#include "flip/sweep.glsl"

// The matrix times the V-cycle's answer, and both products that a turn needs (after Chronopoulos and Gear).
#include "flip/grid.glsl"
#include "flip/laplacian.glsl"
#include "flip/progress.glsl"

vec2 visit(int index) {
    float response = matrixTimes(guessOf, index);
    responseOf[index] = response;
    return guessOf[index] * vec2(rightOf[index], response);
}

#include "flip/sweep.glsl"

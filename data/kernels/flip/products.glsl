// The matrix times the V-cycle's answer, and both products that a turn needs (after Chronopoulos and Gear).
#include "flip/grid.glsl"
#include "flip/laplacian.glsl"
#include "flip/progress.glsl"

vec2 visit(int index) {
    if (inverseOf[index] <= 0.0) {
        return vec2(0.0);
    }
    float response = matrixTimes(guessOf, index);
    responseOf[index] = response;
    return guessOf[index] * vec2(rightOf[index], response);
}

#include "flip/sweep.glsl"

void run() {
    if (solved == 0.0) {
        sweep();
    }
}

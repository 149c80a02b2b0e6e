// The residual that the last substep's pressure leaves, and the size of the divergence with no pressure at all.
#include "flip/grid.glsl"
#include "flip/laplacian.glsl"
#include "flip/outflow.glsl"
#include "flip/progress.glsl"

vec2 visit(int index) {
    float wanted = -outflowBeforePressure(index) * pascals_per_speed;
    float residual = wanted - matrixTimes(pressureOf, index);
    rightOf[index] = residual;
    guessOf[index] = residual * inverseOf[index];
    return vec2(residual * residual, wanted * wanted);
}

#include "flip/sweep.glsl"

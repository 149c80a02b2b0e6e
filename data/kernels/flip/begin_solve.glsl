// The residual that the last substep's pressure leaves, and the size of the divergence with no pressure at all.
#include "flip/grid.glsl"
#include "flip/laplacian.glsl"
#include "flip/outflow.glsl"

vec2 visit(int index) {
    float wanted = 0.0;
    float residual = 0.0;
    if (inverseOf[index] > 0.0) {
        wanted = -outflowBeforePressure(index) * pascals_per_speed;
        residual = wanted - matrixTimes(pressureOf, index);
    } else {
        // A neighbour may read either value, since its tie to this cell is zero.
        pressureOf[index] = 0.0;
    }
    rightOf[index] = residual;
    guessOf[index] = residual * inverseOf[index];
    return vec2(residual * residual, wanted * wanted);
}

#include "flip/sweep.glsl"

void run() {
    sweep();
}

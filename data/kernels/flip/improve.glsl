// Steps the pressure along the search direction, which is kept beside the matrix times it.
#include "flip/grid.glsl"
#include "flip/progress.glsl"

vec2 visit(int index) {
    vec2 search = vec2(guessOf[index], responseOf[index]);
    if (loopIndex() > 0) {
        search += momentum * searchOf[index];
    }
    float residual = rightOf[index] - stepLength * search.y;
    searchOf[index] = search;
    pressureOf[index] += stepLength * search.x;
    rightOf[index] = residual;
    guessOf[index] = residual * inverseOf[index];
    return vec2(residual * residual, 0.0);
}

#include "flip/sweep.glsl"

// The size of the motion, against which the residual is judged.
#include "flip/grid.glsl"
#include "flip/progress.glsl"

vec2 visit(int index) {
    vec3 squares = massesOf[index].xyz * massesOf[index].xyz * (slowedOf[index].xyz * slowedOf[index].xyz + dot(fall, fall));
    return vec2(0.0, dot(squares, inverseOf[index].xyz));
}

#define isLive(index) (liveOf[index] > 0.0)
#include "flip/sweep.glsl"

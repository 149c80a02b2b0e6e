#include "flow/gradient.glsl"

void update(ivec2 cell) {
    curlOut = isCell(cell) ? curlOf(velocityGradient(cell)) : 0.0;
}

#include "flow/outflow.glsl"

void update(ivec2 cell) {
    divergenceOut = divergenceOf(cell);
}

// The second channel marks liquid cells, over which the profiler averages.
#include "flow/outflow.glsl"

void update(ivec2 cell) {
    valueOut = vec4(divergenceOf(cell), total(facesAt(cell)) > 0.0 ? 1.0 : 0.0, 0.0, 0.0);
}

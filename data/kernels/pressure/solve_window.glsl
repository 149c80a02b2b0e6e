// Several iterations in one dispatch.
#include "flow/cells.glsl"
#include "pressure/window.glsl"

void store(ivec2 cell, float value) {
    if (all(lessThan(cell, gridSize()))) {
        solutionStore(cell, value);
    }
}

void run() {
    vec4 block = solveWindow();
    ivec2 thread = ivec2(gl_LocalInvocationID.xy);
    ivec2 margin = min(thread, groupSize - 1 - thread);
    if (min(margin.x, margin.y) >= halo / 2) {
        ivec2 corner = windowCorner() + 2 * thread;
        store(corner, block.x);
        store(corner + oneRight, block.y);
        store(corner + oneUp, block.z);
        store(corner + 1, block.w);
    }
}

// The last iterations, project.glsl and flow/shear.glsl in one dispatch. After the solve each thread takes one
// cell of the tile or of the ring around it, which the shear reads.
const int span = tileSize + 2;

shared vec2 velocities[span * span];

ivec2 spanCorner() {
    return ivec2(gl_WorkGroupID.xy) * tileSize - 1;
}

vec2 velocityAt(ivec2 cell) {
    ivec2 local = cell - spanCorner();
    return velocities[local.y * span + local.x];
}

#include "flow/motion.glsl"
#include "pressure/window.glsl"

float solutionAt(ivec2 cell) {
    ivec2 local = cell - windowCorner();
    return planes[(local.x & 1) + 2 * (local.y & 1)][(local.y / 2 + 1) * pitch + local.x / 2 + 1];
}

#include "pressure/projection.glsl"

void run() {
    int thread = int(gl_LocalInvocationIndex);
    ivec2 local = ivec2(thread % span, thread / span);
    ivec2 cell = spanCorner() + local;
    solveWindow();
    barrier();

    vec3 result = vec3(0.0);
    if (local.y < span) {
        // Beyond an edge that does not wrap, a texture would repeat its last texel.
        ivec2 held = clamp(cell, ivec2(0), gridSize() - 1);
        result = projected(ivec2(wraps.x ? cell.x : held.x, wraps.y ? cell.y : held.y));
        velocities[thread] = result.xy;
    }
    barrier();

    if (min(local.x, local.y) > 0 && max(local.x, local.y) <= tileSize && all(lessThan(cell, gridSize()))) {
        velocityStore(cell, result.xy);
        pressureStore(cell, result.z);
        motionStore(cell, motionOf(cell));
    }
}

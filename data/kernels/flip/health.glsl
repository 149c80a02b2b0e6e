// For each column of cells: the sums of buffers/flow_health.glsl.
#include "flip/grid.glsl"
#include "flip/outflow.glsl"

void update(ivec2 column) {
    healthOut = vec4(0.0);
    for (int y = 0; y < boxCells.y; ++y) {
        int index = indexOfCell(ivec3(column.x, y, column.y));
        if (inverseOf[index] > 0.0) {
            vec3 lower = velocityOf[index].xyz;
            vec2 divergence = vec2(outflowBeforePressure(index), outflow(index, lower, upperFaces(velocityOf, index))) * cells_per_metre;
            healthOut.xyz += vec3(divergence * divergence, 1.0);
            healthOut.w = max(healthOut.w, largest(abs(lower)) * substep_s * cells_per_metre);
        }
    }
}

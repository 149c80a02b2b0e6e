// Five sums for each cell, by which the buffers show the particles: weight, velocity and pressure.
#include "pbf/cells.glsl"

const int sumsPerCell = 5;

// The velocity and the pressure that count as one.
vec4 unitOfSums() {
    return vec4(vec3(p_top_speed), 0.25 * pascals_per_load);
}

vec4 meanOfSums(int cell) {
    int first = sumsPerCell * cell;
    vec4 sums = vec4(sumsOf[first + 1], sumsOf[first + 2], sumsOf[first + 3], sumsOf[first + 4]);
    return unitOfSums() * sums / float(max(sumsOf[first], 1));
}

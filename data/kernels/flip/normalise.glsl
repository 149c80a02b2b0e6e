// Turns the particles' sums into a velocity on each face, and a height above the free surface in each cell.
#include "flip/grid.glsl"
#include "flip/sums.glsl"
#include "particles/sites.glsl"

// The mass that a cell has, would have when full, and has at rest.
vec3 massesAt(int index) {
    return vec3(float(sumsOf[index]) / unitWeight, roomOf[index]);
}

// How many cells above a flat surface the trilinear weights find this fullness: from -1 to 1.
float heightAtFullness(float fullness) {
    return fullness < 0.5 ? 1.0 - sqrt(2.0 * max(fullness, 0.0)) : sqrt(2.0 * max(1.0 - fullness, 0.0)) - 1.0;
}

// Walls and the grain of the particles bias that estimate. At rest the true height is known, so the scale is
// bent to pass through it. Without this a still pond would stir along its shore.
float calibrated(float estimate, float estimateAtRest, float heightAtRest) {
    float end = estimate > estimateAtRest ? 1.0 : -1.0;
    return mix(heightAtRest, end, abs(estimate - estimateAtRest) / max(abs(end - estimateAtRest), 1e-6));
}

float heightOverSurface(ivec3 cell, int index) {
    vec3 masses = massesAt(index);
    // A cell that is mostly wall sees too few particles to judge by itself.
    if (masses.y < 0.6 * sitesPerCell) {
        masses += massesAt(index - strides.x) + massesAt(index + strides.x) + massesAt(index - strides.y) +
                  massesAt(index + strides.y) + massesAt(index - strides.z) + massesAt(index + strides.z);
    }
    vec2 fullness = masses.xz / max(masses.y, 1e-3);
    float height = calibrated(heightAtFullness(fullness.x), heightAtFullness(fullness.y),
                              clamp(heightOverLevel(vec3(cell) + 0.5), -1.0, 1.0));
    return masses.x > 0.0 ? height : max(height, 0.01);
}

void run() {
    int index = threadIndex();
    if (index >= paddedCount) {
        return;
    }
    ivec3 cell = cellOfIndex(index);
    vec3 weights = planesAt(1, index);
    carriedOf[index] = vec4(planesAt(4, index) / max(weights, 1.0) * p_top_speed, packFlags(greaterThan(weights, vec3(0.0))));
    surfaceOf[index] = inBox(cell) ? heightOverSurface(cell, index) : 1.0;
    if (inBox(cell)) {
        fullnessOf[flatten(cell, boxCells)] = massesAt(index).x / sitesPerCell;
    }
}

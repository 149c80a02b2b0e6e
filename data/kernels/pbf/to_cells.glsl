// Spreads the particles' velocities and pressures over the cells.
#include "particles/box.glsl"
#include "pbf/sums.glsl"

void run() {
    int slot = threadIndex();
    if (slot >= placesOf.length() || placesOf[slot].w <= 0.0) {
        return;
    }
    Corners corners = cornersAround(toBox(placesOf[slot].xyz));
    vec4 values = vec4(velocitiesOf[slot].xyz * boxAxes(), pressuresOf[slot].y) / unitOfSums();
    for (int i = 0; i < 8; ++i) {
        int first = sumsPerCell * nearestIndex(cellOf(corners, i));
        float weight = round(wholeParticle * shareOf(corners, i));
        ivec4 parts = ivec4(round(weight * values));
        atomicAdd(sumsOf[first], int(weight));
        atomicAdd(sumsOf[first + 1], parts.x);
        atomicAdd(sumsOf[first + 2], parts.y);
        atomicAdd(sumsOf[first + 3], parts.z);
        atomicAdd(sumsOf[first + 4], parts.w);
    }
}

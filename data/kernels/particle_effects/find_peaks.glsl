// Keeps the greatest of the particles' values in each cell, with a plane for each channel.
#include "particle_effects/local_flow.glsl"

void run() {
    int slot = threadIndex();
    if (slot >= placesOf.length() || placesOf[slot].w <= 0.0) {
        return;
    }
    // Floats that are not negative are in the same order as their bits.
    ivec3 bits = floatBitsToInt(valuesOf[int(placesOf[slot].w) - 1].xyz);
    int index = flatten(cellAround(toBox(placesOf[slot].xyz)), boxCells);
    atomicMax(peaksOf[index], bits.x);
#if CHANNELS == 3
    atomicMax(peaksOf[cellCount + index], bits.y);
    atomicMax(peaksOf[2 * cellCount + index], bits.z);
#endif
}

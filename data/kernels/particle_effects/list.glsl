// Lists the living particles' values, and keeps the greatest in each cell, a plane for each channel.
#include "particle_effects/local_flow.glsl"

void run() {
    int slot = threadIndex();
    if (slot >= placesOf.length() || placesOf[slot].w <= 0.0) {
        return;
    }
    int id = int(placesOf[slot].w) - 1;
    vec3 value = CHANNELS == 1 ? vec3(valuesOf[id].x, 0.0, 0.0) : valuesOf[id].xyz;
    listOf[id] = vec4(value, 1.0);
    // Floats that are not negative are in the same order as their bits.
    ivec3 bits = floatBitsToInt(value);
    int index = flatten(cellAround(toBox(placesOf[slot].xyz)), boxCells);
    atomicMax(peaksOf[index], bits.x);
#if CHANNELS == 3
    atomicMax(peaksOf[cellCount + index], bits.y);
    atomicMax(peaksOf[2 * cellCount + index], bits.z);
#endif
}

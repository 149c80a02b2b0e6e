// Adds up, in each cell, how often its particles have been held to the top speed.
#include "particles/box.glsl"

void run() {
    int slot = threadIndex();
    if (slot < placesOf.length() && placesOf[slot].w > 0.0 && velocitiesOf[slot].w > 0.0) {
        atomicAdd(clampsOf[flatten(cellAround(toBox(placesOf[slot].xyz)), boxCells)], int(velocitiesOf[slot].w));
    }
}

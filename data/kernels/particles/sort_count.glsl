// Counts the particles of each cell. Their order of arrival differs from run to run.
#include "particles/box.glsl"
#include "particles/tiles.glsl"

void run() {
    int slot = threadIndex();
    if (slot < placesOf.length() && placesOf[slot].w > 0.0) {
        arrivalsOf[slot] = atomicAdd(startsOf[keyOfPlace(placesOf[slot].xyz)], 1);
    }
}

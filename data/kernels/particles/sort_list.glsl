// Lists the ids in each cell.
#include "particles/box.glsl"
#include "particles/tiles.glsl"

void run() {
    int slot = threadIndex();
    if (slot < placesOf.length() && placesOf[slot].w > 0.0) {
        rollOf[startsOf[keyOfPlace(placesOf[slot].xyz)] + arrivalsOf[slot]] = int(placesOf[slot].w);
    }
}

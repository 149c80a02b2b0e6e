// Copies each particle into the box's frame, behind those of its cell that have a lower id.
#include "particles/box.glsl"
#include "particles/tiles.glsl"

void run() {
    int slot = threadIndex();
    if (slot >= placesOf.length() || placesOf[slot].w <= 0.0) {
        return;
    }
    vec4 place = placesOf[slot];
    vec4 velocity = velocitiesOf[slot];
    int key = keyOfPlace(place.xyz);
    int first = startsOf[key];
    int end = startsOf[key + 1];
    int sorted = first;
    for (int other = first; other < end; ++other) {
        sorted += rollOf[other] < int(place.w) ? 1 : 0;
    }
    pointsOf[sorted] = vec4(toBox(place.xyz), place.w);
    motionsOf[sorted] = vec4(velocity.xyz * boxAxes(), velocity.w);
    originsOf[sorted] = slot;
}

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
    // Ranking costs the square of a cell's count, which in a heap that no liquid forms would hang the GPU.
    bool heaped = end - first > 4096;
    int sorted = heaped ? first + arrivalsOf[slot] : first;
    for (int other = heaped ? end : first; other < end; ++other) {
        sorted += rollOf[other] < int(place.w) ? 1 : 0;
    }
    pointsOf[sorted] = vec4(toBox(place.xyz), place.w);
    motionsOf[sorted] = vec4(velocity.xyz * boxAxes(), velocity.w);
    originsOf[sorted] = slot;
}

// A liquid that starts at rest already bears its weight. Otherwise it would sink, and bounce.
#include "particles/box.glsl"
#include "particles/sites.glsl"

void run() {
    int slot = threadIndex();
    if (slot < placesOf.length()) {
        vec4 place = placesOf[slot];
        pressuresOf[slot] = vec2(place.w > 0.0 ? -resting_pascals * heightOverLevel(toBox(place.xyz)) : 0.0);
    }
}

#include "particles/box.glsl"

bool inSight(int slot) {
    return slot < CAPACITY && placeOf[slot].w > 0.0 && bodyOf[nearestIndex(ivec3(toBox(placeOf[slot].xyz)))].w >= 0.0;
}

#include "scene_view/box.glsl"

bool inSight(int slot) {
    return slot < CAPACITY && placeOf[slot].w > 0.0 && bodyOf[indexOfCell(ivec3(inBox(placeOf[slot].xyz)))].w >= 0.0;
}

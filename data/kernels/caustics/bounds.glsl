#include "caustics/boxes.glsl"

void update(ivec2 block) {
    boundsOut = vec4(huge, huge, -huge, -huge);
    for (int index = 0; index < BLOCK * BLOCK; ++index) {
        ivec2 ray = min(rayOf(block, index), mapSize - 1);
        boundsOut = around(boundsOut, around(ordered(redAt(ray)), ordered(blueAt(ray))));
    }
}

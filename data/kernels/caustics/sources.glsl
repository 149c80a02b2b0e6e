// For each tile of the map, the rectangle of blocks whose light may reach it.
#include "caustics/boxes.glsl"

void update(ivec2 tile) {
    ivec2 first = tile * TILE / BLOCK - blockReach;
    const int span = TILE / BLOCK + 2 * blockReach;
    sourcesOut = vec4(1e6, 1e6, -1e6, -1e6);
    for (int index = 0; index < span * span; ++index) {
        ivec2 block = first + ivec2(index % span, index / span);
        if (exists(block) && touches(boundsAt(block), vec2(tile * TILE) - shiftOf(block), float(TILE))) {
            sourcesOut = around(sourcesOut, vec4(block, block));
        }
    }
}

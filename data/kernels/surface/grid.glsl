// The liquid as a volume: the box's cells with a rim of empty ones, laid out layer by layer in a texture.
#include "particles/box.glsl"

const ivec3 volumeCells = boxCells + 2 * VOLUME_RIM;

// The fixed point in which particles add themselves up.
const float massUnits = 4096.0;
const float shineUnits = 1024.0;
const float particlesPerCell = 8.0;

// Of one of the box's cells, or of the rim's.
int volumeIndex(ivec3 cell) {
    return flatten(clamp(cell + VOLUME_RIM, ivec3(0), volumeCells - 1), volumeCells);
}

ivec3 cellOfTexel(ivec2 texel) {
    ivec2 tile = texel / volumeCells.xy;
    return ivec3(texel - tile * volumeCells.xy, tile.x + VOLUME_TILES_X * tile.y) - VOLUME_RIM;
}

// Where a point of the box lies in the two layers around it, and how far between them.
struct Layers {
    vec2 below;
    vec2 above;
    float share;
};

vec2 uvInLayer(vec2 place, int layer) {
    vec2 tile = vec2(layer % VOLUME_TILES_X, layer / VOLUME_TILES_X);
    return (tile + place / vec2(volumeCells.xy)) / vec2(VOLUME_TILES_X, VOLUME_TILES_Y);
}

Layers layersAround(vec3 point) {
    vec3 place = clamp(point + float(VOLUME_RIM), vec3(0.5), vec3(volumeCells) - 0.501);
    int layer = int(place.z - 0.5);
    return Layers(uvInLayer(place.xy, layer), uvInLayer(place.xy, layer + 1), place.z - 0.5 - float(layer));
}

#define sampleVolume(filtered, layers) mix(filtered(layers.below), filtered(layers.above), layers.share)

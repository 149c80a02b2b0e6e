// The order of sorted particles: by tiles of 4 x 4 x 4 cells, then by cell, then by id.

const int tileSide = 4;
const int tileCells = tileSide * tileSide * tileSide;
const ivec3 boxTiles = (boxCells + tileSide - 1) / tileSide;

// It follows the last cell's start. NVIDIA's compiler takes minutes over a large constant index.
#define livingCount() startsOf[startsOf.length() - 1]

int keyOfCell(ivec3 cell) {
    return flatten(cell / tileSide, boxTiles) * tileCells + flatten(cell % tileSide, ivec3(tileSide));
}

int keyOfPlace(vec3 world) {
    return keyOfCell(cellAround(toBox(world)));
}

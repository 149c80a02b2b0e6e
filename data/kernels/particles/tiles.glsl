// The order of sorted particles: by tiles of 4 x 4 x 4 cells, then by cell, then by id.

const int tileSide = 4;
const int tileCells = tileSide * tileSide * tileSide;
const ivec3 boxTiles = (boxCells + tileSide - 1) / tileSide;
// One past the last cell's key. The array of starts has the number of living particles there.
const int endKey = boxTiles.x * boxTiles.y * boxTiles.z * tileCells;

int keyOfCell(ivec3 cell) {
    return flatten(cell / tileSide, boxTiles) * tileCells + flatten(cell % tileSide, ivec3(tileSide));
}

int keyOfPlace(vec3 world) {
    return keyOfCell(cellAround(toBox(world)));
}

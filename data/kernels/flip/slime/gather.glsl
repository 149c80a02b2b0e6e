// Sorts the strains as their particles were sorted, and adds up each cell's.
#include "flip/grid.glsl"
#include "particles/tiles.glsl"

void run() {
    int index = threadIndex();
    ivec3 cell = cellOfIndex(index);
    if (!inBox(cell)) {
        return;
    }
    int key = keyOfCell(cell);
    vec4 normal = vec4(0.0);
    vec4 shear = vec4(0.0);
    for (int particle = startsOf[key]; particle < startsOf[key + 1]; ++particle) {
        int slot = 2 * originsOf[particle];
        sortedStrainOf[2 * particle] = strainOf[slot];
        sortedStrainOf[2 * particle + 1] = strainOf[slot + 1];
        normal += vec4(strainOf[slot].xyz, 1.0);
        shear += strainOf[slot + 1];
    }
    cellStrainOf[2 * index] = normal;
    cellStrainOf[2 * index + 1] = shear;
}

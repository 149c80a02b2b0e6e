// Brings each particle's last pressure into sorted order, beside its point.
#include "particles/box.glsl"
#include "particles/tiles.glsl"

void run() {
    int index = threadIndex();
    if (index < livingCount()) {
        loadedOf[index] = vec4(pointsOf[index].xyz, pressuresOf[originsOf[index]].x / pascals_per_load);
    }
}

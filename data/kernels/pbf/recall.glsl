// Brings each particle's last pressure into sorted order, beside its point.
#include "particles/box.glsl"
#include "particles/tiles.glsl"
#include "pbf/ledger.glsl"

void run() {
    int index = threadIndex();
    if (index < livingCount()) {
        float load = (1.0 - renewal) * pressuresOf[originsOf[index]].x / pascals_per_load;
        loadedOf[index] = vec4(pointsOf[index].xyz, min(load, greatest_load));
    }
}

// The velocity at the centre of each cell.
#include "particles/box.glsl"
#include "pbf/sums.glsl"

void run() {
    if (threadIndex() < centredOf.length()) {
        centredOf[threadIndex()] = widen(meanOfSums(threadIndex()).xyz);
    }
}

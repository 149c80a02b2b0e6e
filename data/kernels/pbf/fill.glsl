// How full each cell is, and how much it attracts: a solid does so as far as the liquid wets it.
#include "particles/box.glsl"
#include "particles/solids.glsl"
#include "pbf/cells.glsl"

void run() {
    int index = threadIndex();
    if (index >= massOf.length()) {
        return;
    }
    float fullness = float(massOf[index]) / (8.0 * wholeParticle);
    float gap = clamp(solidNear(vec3(unflatten(index, boxCells)) + 0.5).w, -1.0, 1.0);
    // The part of a particle's tent of weights that lies beyond a plane.
    float solid = 0.5 - gap + 0.5 * gap * abs(gap);
    fullnessOf[index] = fullness;
    matterOf[index] = fullness + wetting * solid;
}

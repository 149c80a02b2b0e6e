// How full each cell is, and how much it attracts: a solid does so as far as the liquid wets it.
#include "particles/box.glsl"
#include "particles/solids.glsl"
#include "pbf/cells.glsl"

// The part of a cell's tent of weights that lies on this side of a plane.
vec4 openBefore(vec4 gaps) {
    vec4 held = clamp(gaps, -1.0, 1.0);
    return 0.5 + held - 0.5 * held * abs(held);
}

void run() {
    int index = threadIndex();
    if (index >= massOf.length()) {
        return;
    }
    ivec3 cell = unflatten(index, rimmedCells) - 1;
    vec3 centre = vec3(cell) + 0.5;
    vec4 open = openBefore(vec4(min(centre, vec3(boxCells) - centre), solidNear(keptInBox(centre)).w));
    float inBox = open.x * open.y * open.z;
    float liquid = float(massOf[index]) / (8.0 * wholeParticle);
    matterOf[index] = liquid + wetting * (1.0 - inBox * open.w);
    if (inBox > 0.5) {
        fullnessOf[nearestIndex(cell)] = liquid / inBox;
    }
}

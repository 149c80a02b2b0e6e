// How full each face's own volume is, how far the face lies from a solid, and its velocity to start from.
#include "flip/grid.glsl"
#include "flip/outflow.glsl"
#include "flip/sums.glsl"
#include "particles/solids.glsl"

// In cells, from the middles of a cell's lower faces. The box's own faces count.
vec3 gapsAround(ivec3 cell) {
    const ivec2 unit = ivec2(0, 1);
    float own = cornerDistance(cell);
    vec3 near = vec3(cornerDistance(cell + unit.yxx), cornerDistance(cell + unit.xyx), cornerDistance(cell + unit.xxy));
    vec3 far = vec3(cornerDistance(cell + unit.xyy), cornerDistance(cell + unit.yxy), cornerDistance(cell + unit.yyx));
    vec3 fromFace = min(vec3(cell), vec3(boxCells - cell));
    vec3 fromCentre = min(vec3(cell) + 0.5, vec3(boxCells - cell) - 0.5);
    return min(0.25 * (own + near.yzx + near.zxy + far), min(fromFace, min(fromCentre.yzx, fromCentre.zxy)));
}

void run() {
    // Below this share, a face's velocity is mostly rounding.
    const float leastShare = 1e-3;
    const float leastRoom = 2.0;
    const float leastGap = 0.02;
    int index = threadIndex();
    if (index >= paddedCount) {
        return;
    }
    ivec3 cell = cellOfIndex(index);
    if (!inBox(cell)) {
        // A face of the rim lies half a cell inside the wall, or on it.
        sharesOf[index] = vec4(0.0);
        gapsOf[index] = widen(-0.5 * vec3(notEqual(cell, boxCells)));
        slowedOf[index] = vec4(0.0);
        return;
    }
    vec3 roomBefore = vec3(roomOf[index - strides.x].x, roomOf[index - strides.y].x, roomOf[index - strides.z].x);
    vec4 room = 0.5 * (roomOf[index].x + vec4(roomBefore, roomOf[index].x));
    vec4 shares = min(vec4(planesAt(1, index), sumsOf[index]) / (unitWeight * max(room, leastRoom)), 1.0);
    vec3 gaps = gapsAround(cell);
    bvec3 free = both(greaterThan(gaps, vec3(leastGap)), greaterThan(openingsOf[index].xyz, vec3(0.0)));
    sharesOf[index] = shares * step(leastShare, shares);
    gapsOf[index] = widen(mix(min(gaps, 0.0), gaps, free));
    slowedOf[index] = widen(mix(solidFlow(cell), carriedOf[index].xyz, free));
}

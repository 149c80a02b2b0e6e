// What the solids leave of each cell: the open share of its faces, the mass that it has when full, and the
// mass that it has when the liquid rests at the tank's level. Only cells near an obstacle are surveyed again.
#include "flip/grid.glsl"
#include "flip/sums.glsl"
#include "particles/sites.glsl"
#include "particles/solids.glsl"

// The share of a triangle in which a linear function is positive.
float openTriangle(vec3 corners) {
    float high = largest(corners);
    float low = -largest(-corners);
    float middle = clamp(total(corners) - high - low, low, high);
    if (high <= 0.0 || low >= 0.0) {
        return high > 0.0 ? 1.0 : 0.0;
    }
    return middle < 0.0 ? high / (high - middle) * high / (high - low) : 1.0 - low / (low - middle) * low / (low - high);
}

float openFace(ivec3 corner, ivec3 side, ivec3 up) {
    const float leastOpening = 0.02;
    vec4 ring = vec4(cornerDistance(corner), cornerDistance(corner + side), cornerDistance(corner + side + up),
                     cornerDistance(corner + up));
    float centre = total(0.25 * ring);
    float share = 0.25 * (openTriangle(vec3(ring.xy, centre)) + openTriangle(vec3(ring.yz, centre)) +
                          openTriangle(vec3(ring.zw, centre)) + openTriangle(vec3(ring.wx, centre)));
    return share < leastOpening ? 0.0 : share;
}

// Weighs the sites as if each held a particle.
vec2 weighSites(ivec3 cell, bool clearOfSolids) {
    ivec2 mass = ivec2(0);
    ivec3 first = max(2 * cell - 1, 0);
    ivec3 span = min(2 * cell + 3, 2 * boxCells) - first;
    for (int i = 0; i < span.x * span.y * span.z; ++i) {
        vec3 point = sitePoint(first + unflatten(i, span));
        if (clearOfSolids || solidNear(point).w > clearance) {
            Cube cube = cubeAround(point, ivec3(0));
            mass += quantised(weightOf(cell - cube.first, cube.within)) * ivec2(1, heightOverLevel(point) < 0.0);
        }
    }
    return vec2(mass) / unitWeight;
}

void run() {
    // In cells: a solid that is farther from a cell's lowest corner does not touch its sites.
    const float sway = 4.0;
    int index = threadIndex();
    ivec3 cell = cellOfIndex(index);
    if (!inBox(cell)) {
        return;
    }
    bool settled = true;
#if OBSTACLES
    settled = obstaclesOf[cornerIndex(cell)].w * cells_per_metre > sway;
#endif
    if (settled && openingsOf[index].w > 0.0) {
        return;
    }
    const ivec2 unit = ivec2(0, 1);
    vec3 shares = vec3(openFace(cell, unit.xyx, unit.xxy), openFace(cell, unit.xxy, unit.yxx), openFace(cell, unit.yxx, unit.xyx));
    openingsOf[index] = vec4(shares * vec3(innerFaces(cell)), settled);
    roomOf[index] = weighSites(cell, cornerDistance(cell) > sway);
}

// How strongly viscosity ties the faces around each cell's centre, and around its three lower edges: the
// liquid's share of the volume there, times ν dt / dx². See stress.glsl.
#include "flip/grid.glsl"
#if SLIME
#include "flip/slime/stress.glsl"
#endif

// A stress fades out with the lightest face that it acts on. So none crosses the air, and the surface is free.
const float mostPerFace = 4.0;

// What a face allows. One that a solid holds allows anything.
vec3 limitsAt(int index) {
    return mix(vec3(1.0), mostPerFace * sharesOf[index].xyz, greaterThan(gapsOf[index].xyz, vec3(0.0)));
}

// Of the four faces around an edge: two opposite ones, and then the other two.
float edgeShare(vec4 shares, vec4 gaps) {
    vec4 free = vec4(greaterThan(gaps, vec4(0.0)));
    vec4 limits = mix(vec4(1.0), mostPerFace * shares, free);
    return min(dot(shares, free) / max(total(free), 1.0), min(min(limits.x, limits.y), min(limits.z, limits.w)));
}

// Where a wall runs between two faces, the liquid comes to rest in less than a cell.
float steepness(vec4 gaps) {
    const float leastWay = 0.2;
    vec2 outer = max(gaps.xz, gaps.yw);
    vec2 inner = min(gaps.xz, gaps.yw);
    vec2 crossing = vec2(greaterThan(outer, vec2(0.0))) * step(inner, vec2(0.0));
    vec2 way = max(outer / max(outer - inner, 1e-6), leastWay);
    return crossing.x + crossing.y > 0.0 ? (crossing.x + crossing.y) / dot(crossing, way) : 1.0;
}

#define aroundEdge(array, i, a, b) vec4(array[i].a, array[i - strides.b].a, array[i].b, array[i - strides.a].b)

void run() {
    int index = threadIndex();
    ivec3 cell = cellOfIndex(index);
    if (index >= paddedCount || any(lessThan(cell, ivec3(0))) || any(greaterThan(cell, boxCells))) {
        return;
    }
    mat3x4 gaps = mat3x4(aroundEdge(gapsOf, index, y, z), aroundEdge(gapsOf, index, z, x), aroundEdge(gapsOf, index, x, y));
    vec4 shares = vec4(edgeShare(aroundEdge(sharesOf, index, y, z), gaps[0]), edgeShare(aroundEdge(sharesOf, index, z, x), gaps[1]),
                       edgeShare(aroundEdge(sharesOf, index, x, y), gaps[2]), 0.0);
    if (inBox(cell)) {
        vec3 upper = vec3(limitsAt(index + strides.x).x, limitsAt(index + strides.y).y, limitsAt(index + strides.z).z);
        shares.w = min(sharesOf[index].w, -largest(-min(limitsAt(index), upper)));
    }
    vec4 ties = vec4(diffusion);
#if SLIME
    ties += spreadStress(index, shares);
#endif
    linksOf[index] = shares * ties * vec4(steepness(gaps[0]), steepness(gaps[1]), steepness(gaps[2]), 1.0);
}

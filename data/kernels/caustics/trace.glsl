// refract.glsl, beams.glsl and bounds.glsl in one dispatch, with a thread for each corner of a tile.
// Neighbouring beams share an edge, so each is stored once, for red and for blue.
#include "caustics/ray.glsl"

const int threads = groupSize * groupSize;
const int tileBlocks = tileSize / BLOCK;

shared vec4 landings[threads];
shared float fluxes[threads];
// The sun's ray, and how much of it passes flat water.
shared vec4 commonSun;
shared vec4 commonSlants;

ivec2 tileCorner() {
    return ivec2(gl_WorkGroupID.xy) * tileSize;
}

#if WINDOW
// Each corner reads 13 of the cells under the tile, so they are fetched once for all.
shared vec2 slopes[WINDOW * WINDOW];
shared float depths[WINDOW * WINDOW];

// One before the cell under the tile's corner. In floats, the fetch and the reads might round it differently.
ivec2 firstCell() {
    return (2 * tileCorner() * ivec2(SURFACE_X, SURFACE_Y) + mapSize) / (2 * mapSize) - 2;
}

int placeOf(ivec2 cell) {
    ivec2 within = cell - firstCell();
    return within.y * WINDOW + within.x;
}

void fetchCells(int thread) {
    for (int index = thread; index < WINDOW * WINDOW; index += threads) {
        ivec2 cell = firstCell() + ivec2(index % WINDOW, index / WINDOW);
        slopes[index] = slopeAt(cell);
        depths[index] = surfaceAt(cell).y;
    }
}

vec2 slopeAlong(int place, vec3 weights) {
    return weights.x * slopes[place - 1] + weights.y * slopes[place] + weights.z * slopes[place + 1];
}

vec2 slopeOn(vec2 point) {
    ivec2 cell = ivec2(floor(point + 0.5));
    vec3 across = quadraticWeights(point.x - float(cell.x));
    vec3 up = quadraticWeights(point.y - float(cell.y));
    int place = placeOf(cell);
    return up.x * slopeAlong(place - WINDOW, across) + up.y * slopeAlong(place, across) +
           up.z * slopeAlong(place + WINDOW, across);
}

float depthOn(vec2 point) {
    ivec2 cell = ivec2(floor(point));
    vec2 t = point - vec2(cell);
    int place = placeOf(cell);
    return mix(mix(depths[place], depths[place + 1], t.x),
               mix(depths[place + WINDOW], depths[place + WINDOW + 1], t.x), t.y);
}
#else
vec2 slopeOn(vec2 point) {
    return slopeSmooth(point);
}

float depthOn(vec2 point) {
    return surfaceLerp(point).y;
}
#endif

void storeBeam(ivec2 local, int thread) {
    ivec2 ray = tileCorner() + local;
    bvec2 hasBeam = lessThan(ray, min(tileCorner() + tileSize, mapSize));
    if (hasBeam.y && (hasBeam.x || ray.x == mapSize.x)) {
        leftStore(ray, 0.5 * (landings[thread].xz + landings[thread + groupSize].xz));
    }
    if (hasBeam.x && (hasBeam.y || ray.y == mapSize.y)) {
        bottomStore(ray, 0.5 * (landings[thread].yw + landings[thread + 1].yw));
    }
    if (all(hasBeam)) {
        float sum = fluxes[thread] + fluxes[thread + 1] + fluxes[thread + groupSize] + fluxes[thread + groupSize + 1];
        powerStore(ray, 0.25 * sum);
    }
}

// Whole texels from the block's own corner, which half floats hold exactly.
void storeBounds(ivec2 local) {
    vec4 low = vec4(huge);
    vec4 high = vec4(-huge);
    for (int y = 0; y <= BLOCK; ++y) {
        for (int x = 0; x <= BLOCK; ++x) {
            vec4 landing = landings[(local.y * BLOCK + y) * groupSize + local.x * BLOCK + x];
            low = min(low, landing);
            high = max(high, landing);
        }
    }
    ivec2 block = tileCorner() / BLOCK + local;
    if (all(lessThan(block, blockCount))) {
        vec4 box = vec4(floor(min(low.xy, low.zw) - narrowest), ceil(max(high.xy, high.zw) + narrowest));
        boundsStore(block, box - vec2(block * BLOCK).xyxy);
    }
}

void run() {
    int thread = int(gl_LocalInvocationIndex);
    ivec2 local = ivec2(gl_LocalInvocationID.xy);
    if (thread == threads - 1) {
        commonSun = vec4(sunRay(), passingFlatWater());
        commonSlants = flatSlants();
    }
#if WINDOW
    fetchCells(thread);
#endif
    barrier();

    ivec2 corner = min(tileCorner() + local, mapSize);
    float depth = depthOn(cellUnder(corner));
    vec3 normal = normalOf(slopeOn(cellUnder(corner)), depth);
    landings[thread] = landingsOf(corner, normal, depth, commonSun.xyz, commonSlants);
    fluxes[thread] = passingThrough(normal, commonSun.xyz) / commonSun.w;
    barrier();

    storeBeam(local, thread);
    // The last row has no beams of its own.
    int spare = thread - tileSize * groupSize;
    if (spare >= 0 && spare < tileBlocks * tileBlocks) {
        storeBounds(ivec2(spare % tileBlocks, spare / tileBlocks));
    }
}

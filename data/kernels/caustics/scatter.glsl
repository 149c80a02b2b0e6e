// sources.glsl and gather.glsl in one dispatch. A work group lists the blocks that reach its tile, and adds
// their beams to it in shared memory, as integers, whose sum is the same in any order.
#include "caustics/boxes.glsl"

const int threads = groupSize * groupSize;
const int texels = tileSize * tileSize;
const int span = tileSize / BLOCK + 2 * blockReach;
const float unit = 65536.0;

shared uint sums[3 * texels];
shared int reaching[span * span];
shared uint reachingCount;

ivec2 tileCorner() {
    return ivec2(gl_WorkGroupID.xy) * tileSize;
}

ivec2 blockOf(int index) {
    return tileCorner() / BLOCK - blockReach + ivec2(index % span, index / span);
}

void addBeam(vec4 box, float power, int channel) {
    ivec2 first = max(ivec2(floor(box.xy)), 0);
    ivec2 last = min(ivec2(ceil(box.zw)), tileSize) - 1;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            atomicAdd(sums[channel * texels + y * tileSize + x], uint(unit * power * shareOn(box, vec2(x, y)) + 0.5));
        }
    }
}

void run() {
    int thread = int(gl_LocalInvocationIndex);
    for (int index = thread; index < 3 * texels; index += threads) {
        sums[index] = 0u;
    }
    if (thread == 0) {
        reachingCount = 0u;
    }
    barrier();

    for (int index = thread; index < span * span; index += threads) {
        ivec2 block = blockOf(index);
        if (exists(block) && touches(boundsAt(block), vec2(tileCorner()) - shiftOf(block), float(tileSize))) {
            reaching[atomicAdd(reachingCount, 1u)] = index;
        }
    }
    barrier();

    for (int index = thread; index < int(reachingCount) * BLOCK * BLOCK; index += threads) {
        ivec2 block = blockOf(reaching[index / (BLOCK * BLOCK)]);
        ivec2 ray = rayOf(block, index % (BLOCK * BLOCK));
        if (all(lessThan(ray, mapSize))) {
            vec4 intoTile = (shiftOf(block) - vec2(tileCorner())).xyxy;
            vec4 red = redAt(ray);
            vec4 blue = blueAt(ray);
            float power = powerAt(ray);
            addBeam(ordered(red) + intoTile, power, 0);
            addBeam(ordered(greenBetween(red, blue)) + intoTile, power, 1);
            addBeam(ordered(blue) + intoTile, power, 2);
        }
    }
    barrier();

    for (int index = thread; index < texels; index += threads) {
        ivec2 texel = tileCorner() + ivec2(index % tileSize, index / tileSize);
        if (all(lessThan(texel, mapSize))) {
            focusedStore(texel, vec4(vec3(sums[index], sums[texels + index], sums[2 * texels + index]) / unit, 1.0));
        }
    }
}

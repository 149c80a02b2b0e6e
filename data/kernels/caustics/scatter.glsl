// sources.glsl and gather.glsl in one dispatch, from what trace.glsl stores. A work group lists the blocks that
// reach its tile, and adds their beams to it in shared memory, as integers, whose sum is the same in any order.
#include "caustics/boxes.glsl"

const int threads = groupSize * groupSize;
const int span = tileSize / BLOCK + 2 * blockReach;
// Rows of 32 would put a whole column in one bank of shared memory, and the beams of a block would queue there.
const int stride = tileSize + 2 * BLOCK;
const int plane = stride * tileSize;
const float unit = 65536.0;

shared uint sums[3 * plane];
shared int reaching[span * span];
shared uint reachingCount;

ivec2 tileCorner() {
    return ivec2(gl_WorkGroupID.xy) * tileSize;
}

ivec2 blockOf(int index) {
    return tileCorner() / BLOCK - blockReach + ivec2(uint(index) % uint(span), uint(index) / uint(span));
}

// From the texels of a block's own map to those of the tile.
vec2 intoTile(ivec2 block) {
    return mix(vec2(0.0), shiftOf(block), wraps) - vec2(tileCorner());
}

bool reaches(ivec2 block) {
    ivec2 own = address(block, blockCount, wraps);
    return touches(boundsAt(own), -intoTile(block) - vec2(own * BLOCK), float(tileSize));
}

// The tests come before any atomic, so that their fetches need not wait for one another.
void listBlocks(int thread) {
    const int turns = (span * span + threads - 1) / threads;
    int found = 0;
    for (int turn = 0; turn < turns; ++turn) {
        found |= int(reaches(blockOf(turn * threads + thread))) << turn;
    }
    for (int turn = 0; turn < turns; ++turn) {
        int index = turn * threads + thread;
        if ((found & (1 << turn)) != 0 && index < span * span && exists(blockOf(index))) {
            reaching[atomicAdd(reachingCount, 1u)] = index;
        }
    }
}

float least(vec3 value) {
    return min(value.x, min(value.y, value.z));
}

// The share of each colour's box that lies before a place, along one axis.
vec3 shareBefore(float place, vec3 low, vec3 perTexel) {
    return clamp((place - low) * perTexel, 0.0, 1.0);
}

// The three boxes nearly coincide, so one walk over their texels serves them all.
void addBeam(vec4 red, vec4 green, vec4 blue, float power) {
    vec3 left = vec3(red.x, green.x, blue.x);
    vec3 bottom = vec3(red.y, green.y, blue.y);
    vec3 right = vec3(red.z, green.z, blue.z);
    vec3 top = vec3(red.w, green.w, blue.w);
    vec2 first = max(floor(vec2(least(left), least(bottom))), 0.0);
    vec2 end = min(vec2(largest(right), largest(top)), float(tileSize));
    vec3 perColumn = 1.0 / (right - left);
    vec3 perRow = 1.0 / (top - bottom);
    vec3 leftOfFirst = shareBefore(first.x, left, perColumn);
    vec3 below = shareBefore(first.y, bottom, perRow);
    int rowStart = int(first.y * float(stride) + first.x);
    for (float y = first.y; y < end.y && first.x < end.x; ++y) {
        vec3 upToTop = shareBefore(y + 1.0, bottom, perRow);
        vec3 inRow = unit * power * (upToTop - below);
        vec3 before = leftOfFirst;
        int place = rowStart;
        for (float x = first.x; x < end.x; ++x) {
            vec3 upToRight = shareBefore(x + 1.0, left, perColumn);
            uvec3 light = uvec3(inRow * (upToRight - before) + 0.5);
            atomicAdd(sums[place], light.r);
            atomicAdd(sums[plane + place], light.g);
            atomicAdd(sums[2 * plane + place], light.b);
            before = upToRight;
            ++place;
        }
        below = upToTop;
        rowStart += stride;
    }
}

void addRay(ivec2 ray, vec4 shift) {
    vec2 left = leftAt(ray);
    vec2 bottom = bottomAt(ray);
    vec2 right = leftAt(ray + oneRight);
    vec2 top = bottomAt(ray + oneUp);
    vec4 red = vec4(left.x, bottom.x, right.x, top.x);
    vec4 blue = vec4(left.y, bottom.y, right.y, top.y);
    addBeam(ordered(red) + shift, ordered(greenBetween(red, blue)) + shift, ordered(blue) + shift, powerAt(ray));
}

void run() {
    int thread = int(gl_LocalInvocationIndex);
    for (int index = thread; index < 3 * plane; index += threads) {
        sums[index] = 0u;
    }
    if (thread == 0) {
        reachingCount = 0u;
    }
    barrier();

    listBlocks(thread);
    barrier();

    for (int index = thread; index < int(reachingCount) * BLOCK * BLOCK; index += threads) {
        ivec2 block = blockOf(reaching[index / (BLOCK * BLOCK)]);
        ivec2 ray = rayOf(block, index % (BLOCK * BLOCK));
        if (all(lessThan(ray, mapSize))) {
            addRay(ray, intoTile(block).xyxy);
        }
    }
    barrier();

    for (int index = thread; index < tileSize * tileSize; index += threads) {
        ivec2 local = ivec2(index % tileSize, index / tileSize);
        int place = local.y * stride + local.x;
        if (all(lessThan(tileCorner() + local, mapSize))) {
            focusedStore(tileCorner() + local,
                         vec4(vec3(sums[place], sums[plane + place], sums[2 * plane + place]) / unit, 1.0));
        }
    }
}

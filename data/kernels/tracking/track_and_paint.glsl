// track.glsl, bin.glsl and paint.glsl in one dispatch. Each work group follows every contact for itself,
// a few for each thread, and then paints those that reach its tile.
#include "lib/blank_tiles.glsl"
#include "tracking/slots.glsl"
#include "tracking/follow.glsl"
#include "tracking/brush.glsl"

const int words = (SLOTS + 31) / 32;
const int cellsPerThread = tileSize / groupSize;

// Bits and not a list, so that contacts are always painted in the same order.
shared uint near[words];

void findNearContacts() {
    int thread = int(gl_LocalInvocationIndex);
    if (thread < words) {
        near[thread] = 0u;
    }
    barrier();
    vec2 tileExtent = float(tileSize) * d_extent / vec2(gridSize());
    for (int slot = thread; slot < SLOTS; slot += groupSize * groupSize) {
        Contact contact = follow(slot);
        if (reachesBox(ivec2(gl_WorkGroupID.xy), tileExtent, contact.stroke, contact.touch.w)) {
            atomicOr(near[slot / 32], 1u << (slot % 32));
        }
        if (gl_WorkGroupID == uvec3(0u)) {
            anchorStore(texelOf(slot), contact.anchor);
            strokeStore(texelOf(slot), contact.stroke);
            touchStore(texelOf(slot), contact.touch);
            paintStore(texelOf(slot), contact.paint);
        }
    }
    barrier();
}

ivec2 cellOf(int part) {
    ivec2 block = ivec2(part % cellsPerThread, part / cellsPerThread);
    return ivec2(gl_WorkGroupID.xy) * tileSize + block * groupSize + ivec2(gl_LocalInvocationID.xy);
}

// A work group's tile is four of the memo's, which are all painted or all blank.
bool mustStore(float blankWrites) {
    uint anyNear = 0u;
    for (int word = 0; word < words; ++word) {
        anyNear |= near[word];
    }
#if HAS_MEMO
    ivec2 part = ivec2(gl_LocalInvocationID.xy);
    ivec2 tile = ivec2(gl_WorkGroupID.xy) * cellsPerThread + part;
    if (max(part.x, part.y) < cellsPerThread && all(lessThan(tile * blankTileSize, gridSize()))) {
        blankStore(tile, nextBlankWrites(blankWrites, anyNear != 0u));
    }
#endif
    return anyNear != 0u || blankWrites == 0.0 || !memosHold();
}

void run() {
    float blankWrites = 0.0;
#if HAS_MEMO
    blankWrites = blankWithin(ivec2(gl_WorkGroupID.xy) * cellsPerThread);
#endif
    findNearContacts();
    if (!mustStore(blankWrites)) {
        return;
    }
    Mark marks[cellsPerThread * cellsPerThread];
    for (int part = 0; part < marks.length(); ++part) {
        marks[part] = unmarked;
    }
    for (int word = 0; word < words; ++word) {
        for (uint bits = near[word]; bits != 0u; bits &= bits - 1u) {
            Contact contact = follow(32 * word + findLSB(bits));
            for (int part = 0; part < marks.length(); ++part) {
                addContact(marks[part], cellOf(part), contact.stroke, contact.touch, contact.paint);
            }
        }
    }
    for (int part = 0; part < marks.length(); ++part) {
        if (all(lessThan(cellOf(part), gridSize()))) {
            trackingStore(cellOf(part), trackingOf(marks[part]));
            tintStore(cellOf(part), tintOf(marks[part]));
        }
    }
}

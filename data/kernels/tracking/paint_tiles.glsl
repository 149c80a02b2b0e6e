// bin.glsl and paint.glsl in one dispatch: a work group finds the contacts that reach its tile, and paints
// them part by part. With FOLLOWS it does the work of track.glsl too, each group for itself.
#include "lib/blank_tiles.glsl"
#include "tracking/slots.glsl"
#include "tracking/brush.glsl"

const int memosPerSide = tileSize / blankTileSize;
const int words = (SLOTS + 31) / 32;
const int partsPerSide = tileSize / groupSize;
// A thread paints its cells of several parts together, so that one need not wait for the last.
const int batchSide = 2;

// Bits and not a list, so that contacts are always painted in the same order.
shared uint near[words];

#if FOLLOWS
#include "tracking/follow.glsl"

shared Contact followed[SLOTS];

void followAndKeep(int slot) {
    Contact contact = follow(slot);
    followed[slot] = contact;
    if (gl_WorkGroupID == uvec3(0u)) {
        anchorStore(texelOf(slot), contact.anchor);
        strokeStore(texelOf(slot), contact.stroke);
        touchStore(texelOf(slot), contact.touch);
        paintStore(texelOf(slot), contact.paint);
    }
}
#endif

// Stroke, touch and paint.
mat3x4 contactIn(int slot) {
#if FOLLOWS
    return mat3x4(followed[slot].stroke, followed[slot].touch, followed[slot].paint);
#else
    return mat3x4(strokeWithin(texelOf(slot)), touchWithin(texelOf(slot)), paintWithin(texelOf(slot)));
#endif
}

void findNearContacts() {
    int thread = int(gl_LocalInvocationIndex);
    if (thread < words) {
        near[thread] = 0u;
    }
    barrier();
    vec2 tileExtent = float(tileSize) * d_extent / vec2(gridSize());
    for (int slot = thread; slot < SLOTS; slot += groupSize * groupSize) {
#if FOLLOWS
        followAndKeep(slot);
#endif
        mat3x4 contact = contactIn(slot);
        if (reachesBox(ivec2(gl_WorkGroupID.xy), tileExtent, contact[0], contact[1].w)) {
            atomicOr(near[slot / 32], 1u << (slot % 32));
        }
    }
    barrier();
}

// The memo's tiles within a work group's are all painted or all blank.
bool mustStore(float blankWrites) {
    uint anyNear = 0u;
    for (int word = 0; word < words; ++word) {
        anyNear |= near[word];
    }
#if HAS_MEMO
    ivec2 part = ivec2(gl_LocalInvocationID.xy);
    ivec2 tile = ivec2(gl_WorkGroupID.xy) * memosPerSide + part;
    if (max(part.x, part.y) < memosPerSide && all(lessThan(tile * blankTileSize, gridSize()))) {
        blankStore(tile, nextBlankWrites(blankWrites, anyNear != 0u));
    }
#endif
    return anyNear != 0u || blankWrites == 0.0 || !memosHold();
}

ivec2 cellOf(int batch, int index) {
    const int batchesPerSide = partsPerSide / batchSide;
    ivec2 part = batchSide * ivec2(batch % batchesPerSide, batch / batchesPerSide) + ivec2(index % batchSide, index / batchSide);
    return ivec2(gl_WorkGroupID.xy) * tileSize + part * groupSize + ivec2(gl_LocalInvocationID.xy);
}

void paintBatch(int batch) {
    Mark marks[batchSide * batchSide];
    for (int index = 0; index < marks.length(); ++index) {
        marks[index] = unmarked;
    }
    for (int word = 0; word < words; ++word) {
        for (uint bits = near[word]; bits != 0u; bits &= bits - 1u) {
            mat3x4 contact = contactIn(32 * word + findLSB(bits));
            for (int index = 0; index < marks.length(); ++index) {
                addContact(marks[index], cellOf(batch, index), contact[0], contact[1], contact[2]);
            }
        }
    }
    for (int index = 0; index < marks.length(); ++index) {
        if (all(lessThan(cellOf(batch, index), gridSize()))) {
            trackingStore(cellOf(batch, index), trackingOf(marks[index]));
            tintStore(cellOf(batch, index), tintOf(marks[index]));
        }
    }
}

void run() {
    float blankWrites = 0.0;
#if HAS_MEMO
    blankWrites = blankWithin(ivec2(gl_WorkGroupID.xy) * memosPerSide);
#endif
    findNearContacts();
    if (!mustStore(blankWrites)) {
        return;
    }
    for (int batch = 0; batch < partsPerSide * partsPerSide / (batchSide * batchSide); ++batch) {
        paintBatch(batch);
    }
}

// Stores each particle's pressure in the slot to which it moves.
#include "particles/box.glsl"
#include "particles/tiles.glsl"
#include "pbf/cells.glsl"
#include "pbf/ledger.glsl"
#include "pbf/pull_at.glsl"

void run() {
    int slot = threadIndex();
    if (slot < livingCount()) {
        Ledger ledger = unpackLedger(ledgerOf[slot]);
        // Below a surface, where its kernel is half full, the load also bears the cohesion. A gauge would not.
        float gauge = ledger.load - cohesion * (pullAt(pointsOf[slot].xyz).w - 0.5);
        pressuresOf[slot] = pascals_per_load * vec2((1.0 - ledger.renewal) * ledger.load, gauge);
    } else if (slot < pressuresOf.length()) {
        pressuresOf[slot] = vec2(0.0);
    }
}

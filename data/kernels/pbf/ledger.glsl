// What the density solve keeps for each particle. A load is a pressure in the units of the solve: times the
// kernel's gradient, it is a move in cells.

// The share of the last pressure that a substep forgets, and of the crowding that it undoes. If it undid more than
// it forgot, deep liquid would bounce ever higher, since a few iterations cannot reach its bottom.
const float renewal = 0.1;

struct Ledger {
    float load;    // All that has acted in this substep.
    float change;  // Its last part.
    float aim;     // The density to reach, 1 at rest.
    float matter;  // The share of the cohesion's kernel that is full.
};

Ledger unpackLedger(vec4 entry) {
    return Ledger(entry.x, entry.y, entry.z, entry.w);
}

vec4 packLedger(Ledger ledger) {
    return vec4(ledger.load, ledger.change, ledger.aim, ledger.matter);
}

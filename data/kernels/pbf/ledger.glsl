// What the density solve keeps for each particle. A load is a pressure in the units of the solve: times the
// kernel's gradient, it is a move in cells.

struct Ledger {
    float load;    // All that has acted in this substep.
    float change;  // Its last part.
    float aim;     // The density to reach, 1 at rest. Until smooth.glsl sets it, the density that there is.
    float renewal; // The share of the load that the next substep will not start from.
};

Ledger unpackLedger(vec4 entry) {
    return Ledger(entry.x, entry.y, entry.z, entry.w);
}

vec4 packLedger(Ledger ledger) {
    return vec4(ledger.load, ledger.change, ledger.aim, ledger.renewal);
}

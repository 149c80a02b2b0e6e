// One texel that each cycle hands to the next: the squared residual at which to stop, the squared effect of
// the last move, whether the solve has ended, and the cycles taken. Its includer lies directly in their loop.

// Before the first move, neither that texel nor the fields that describe the move hold anything.
bool hasMoved() {
    return loopIndex() > 0;
}

vec4 progressSoFar() {
    return hasMoved() ? progressAt(ivec2(0)) : vec4(0.0);
}

bool hasEnded(vec4 progress) {
    return progress.z > 0.0;
}

// A standing wave, released from rest.
void update(ivec2 cell) {
    vec2 turns = p_start_waves * uvOf(cell);
    stateOut = vec2(p_start_height * cosTurns(turns.x) * cosTurns(turns.y), 0.0);
}

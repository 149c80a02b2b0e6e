// Keeps a field still in the world while the window moves over it. What comes into view is at rest.
void update(ivec2 cell) {
    ivec2 cells = gridSize() - PADDED * (1 - ivec2(WRAP_X, WRAP_Y));
    ivec2 from = cell + ivec2(round(uWindow.zw / d_extent * vec2(cells)));
    bool kept = from == clamp(from, ivec2(0), gridSize() - 1);
#if REFILLED
    fieldOut = kept ? fieldAt(from) : freshAt(cell);
#else
    fieldOut = fieldAt(from) * (kept ? 1.0 : 0.0);
#endif
}

// Puts the depths of the meshes and the particles side by side, so that one fetch has both.
void update(ivec2 cell) {
    shadowOut = vec2(0.0);
#if HAS_MESHES
    shadowOut.x = meshDepthAt(cell);
#endif
#if HAS_BEADS
    shadowOut.y = uintBitsToFloat(beadDepthOf[cell.y * gridSize().x + cell.x]);
#endif
}

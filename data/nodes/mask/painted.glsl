Mask evaluate(Site at) {
    return strokesDistance(at.position, strokes_origin, strokes_extent);
}

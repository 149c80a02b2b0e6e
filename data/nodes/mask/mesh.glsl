Mask evaluate(Site at) {
    return groundDistance(at.position, ground_origin, ground_extent);
}

Mask evaluate(Site at) {
    vec2 local = rotated(at.position - p_center, -radians(p_angle)) / p_size;
    return p_size * pictureDistance(local, picture_origin, picture_extent);
}

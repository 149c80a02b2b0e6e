// A pixel's position, from -1 at the bottom of the picture to 1 at the top, and likewise across.
vec2 screenOf(ivec2 pixel) {
    return (2.0 * vec2(pixel) + 1.0 - vec2(gridSize())) / float(gridSize().y);
}

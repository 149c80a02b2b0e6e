// The depth of the nearest ball, or `huge` where there is none.
void update(ivec2 pixel) {
    float nearness = uintBitsToFloat(nearestOf[pixel.y * gridSize().x + pixel.x]);
    frontOut = nearness > 0.0 ? 1.0 / nearness : huge;
}

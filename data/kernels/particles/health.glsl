// Partial sums of the velocities and of the clamps, in which a NaN shows.
void update(ivec2 texel) {
    healthOut = vec4(0.0);
    for (int slot = texel.x + gridSize().x * texel.y; slot < velocitiesOf.length(); slot += gridSize().x * gridSize().y) {
        healthOut += velocitiesOf[slot];
    }
}

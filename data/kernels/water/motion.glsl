// What Glow and Look need of a free surface: its velocity, shear and curl on the flow grid.

vec2 velocityOver(ivec2 cell) {
    return surfaceLerp((vec2(cell) + 0.5) * d_cell / d_extent * vec2(surfaceSize()) - 0.5).zw;
}

void update(ivec2 cell) {
    vec2 alongX = (velocityOver(cell + oneRight) - velocityOver(cell - oneRight)) / (2.0 * d_cell);
    vec2 alongY = (velocityOver(cell + oneUp) - velocityOver(cell - oneUp)) / (2.0 * d_cell);
    float sliding = alongX.y + alongY.x;
    // What converges along the surface must stretch upwards, which is most of the strain in a breaker.
    float rising = alongX.x + alongY.y;
    float shear = sqrt(2.0 * (alongX.x * alongX.x + alongY.y * alongY.y + rising * rising) + sliding * sliding);
    motionOut = vec4(velocityOver(cell), shear, alongX.y - alongY.x);
}

// The whole velocity at the three places of a cell that hold samples.

vec2 centerVelocity(ivec2 cell) {
    return 0.5 * (velocityAt(cell) + vec2(velocityAt(cell + oneRight).x, velocityAt(cell + oneUp).y));
}

vec2 velocityOnLeftFace(ivec2 cell) {
    float across = velocityAt(cell).y + velocityAt(cell + oneUp).y + velocityAt(cell - oneRight).y +
                   velocityAt(cell - oneRight + oneUp).y;
    return vec2(velocityAt(cell).x, 0.25 * across);
}

vec2 velocityOnBottomFace(ivec2 cell) {
    float across = velocityAt(cell).x + velocityAt(cell + oneRight).x + velocityAt(cell - oneUp).x +
                   velocityAt(cell - oneUp + oneRight).x;
    return vec2(0.25 * across, velocityAt(cell).y);
}

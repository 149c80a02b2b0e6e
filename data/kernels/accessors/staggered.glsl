// Both components at a position in cells. Beside an edge, the one that runs along it stays level.
vec2 $nameStaggered(vec2 position) {
    vec2 centered = position - 0.5;
    vec2 held = mix(clamp(centered, vec2(0.0), vec2($nameSize() - 2)), centered, $wraps);
    return vec2($nameLerp(vec2(position.x, held.y)).x, $nameLerp(vec2(held.x, position.y)).y);
}

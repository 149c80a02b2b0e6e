// A distance map over a rectangle. Beyond the rectangle, the way to its edge is added.
$type $nameDistance(vec2 position, vec2 origin, vec2 extent) {
    vec2 within = clamp(position, origin, origin + extent);
    vec4 value = widen($nameLerp((within - origin) / extent * vec2($nameSize()) - 0.5));
    value.x += distance(position, within);
    return value.$swizzle;
}

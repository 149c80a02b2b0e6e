// The slope of a water solver's surface, from the field `surface`.

// Thinner than this, in metres, the bed counts as dry.
const float dryDepth = 1e-5;

vec2 cellOfSurface() {
    return d_extent / vec2(surfaceSize());
}

// A bank that stands above the liquid is no part of its surface, and would tilt it.
float levelBeside(ivec2 cell, vec4 own) {
    vec4 beside = surfaceAt(cell);
    return own.y > dryDepth && beside.y <= dryDepth ? min(beside.x, own.x) : beside.x;
}

vec2 slopeOfSurface(ivec2 cell) {
    vec4 own = surfaceAt(cell);
    return vec2(levelBeside(cell + oneRight, own) - levelBeside(cell - oneRight, own),
                levelBeside(cell + oneUp, own) - levelBeside(cell - oneUp, own)) / (2.0 * cellOfSurface());
}

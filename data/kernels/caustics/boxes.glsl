// Boxes in texels: left, bottom, right, top. Rays are grouped in square blocks, each with a box around its own.
const bvec2 wraps = bvec2(WRAP_X, WRAP_Y);
const ivec2 mapSize = ivec2(MAP_X, MAP_Y);
const ivec2 blockCount = (mapSize + BLOCK - 1) / BLOCK;
const int blockReach = REACH / BLOCK + 2;
// A beam is never narrower than this, so that it has an area to share out.
const float narrowest = 1.0 / 32.0;

// Past a focus, a beam's edges have changed sides.
vec4 ordered(vec4 edges) {
    vec2 size = max(abs(edges.zw - edges.xy), narrowest);
    vec2 low = 0.5 * (edges.xy + edges.zw - size);
    low = mix(clamp(low, vec2(0.0), vec2(mapSize) - size), low, wraps);
    return vec4(low, low + size);
}

vec4 around(vec4 one, vec4 other) {
    return vec4(min(one.xy, other.xy), max(one.zw, other.zw));
}

bool touches(vec4 box, vec2 corner, float size) {
    return all(lessThan(box.xy, corner + size)) && all(greaterThan(box.zw, corner));
}

// The share of a box that lies on a texel.
float shareOn(vec4 box, vec2 texel) {
    vec2 shares = max(min(box.zw, texel + 1.0) - max(box.xy, texel), 0.0) / (box.zw - box.xy);
    return shares.x * shares.y;
}

// Green's edges lie between red's and blue's, as its index does.
vec4 greenBetween(vec4 red, vec4 blue) {
    float spread = liquid_index.b - liquid_index.r;
    return mix(red, blue, abs(spread) > 1e-6 ? saturate((liquid_index.g - liquid_index.r) / spread) : 0.5);
}

// Where the map wraps, a block beyond its edge is one of its own, moved by this many texels.
vec2 shiftOf(ivec2 block) {
    return vec2((block - address(block, blockCount, wraps)) / blockCount * mapSize);
}

bool exists(ivec2 block) {
    ivec2 held = clamp(block, ivec2(0), blockCount - 1);
    return (wraps.x || block.x == held.x) && (wraps.y || block.y == held.y);
}

ivec2 rayOf(ivec2 block, int index) {
    return address(block, blockCount, wraps) * BLOCK + ivec2(index % BLOCK, index / BLOCK);
}

// Answers an engine's queries, each in two texels: the surface at a point, and then its normal there.
#include "water/slope.glsl"

vec3 normalAt(vec2 texel) {
    vec2 low = floor(texel);
    vec2 share = texel - low;
    ivec2 cell = ivec2(low);
    vec2 slope = mix(mix(slopeOfSurface(cell), slopeOfSurface(cell + oneRight), share.x),
                     mix(slopeOfSurface(cell + oneUp), slopeOfSurface(cell + 1), share.x), share.y);
    return normalize(vec3(-slope, 1.0));
}

void update(ivec2 cell) {
    vec2 uv = (uValues[FIRST_QUESTION + cell.x / 2].xy - uWindow.xy) / d_extent;
    // Past an edge that wraps the liquid repeats, and past any other there is none.
    uv -= vec2(WRAP_X, WRAP_Y) * floor(uv);
    vec2 inside = clamp(uv, 0.0, 1.0);
    float present = inside == uv ? 1.0 : 0.0;
    vec2 texel = inside * vec2(surfaceSize()) - 0.5;
    answerOut = cell.x % 2 == 0 ? surfaceLerp(texel) * vec4(1.0, vec3(present)) : vec4(normalAt(texel), 0.0);
}

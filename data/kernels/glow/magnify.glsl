// motionOver() once for all the stages that follow. A window lies over only a few flow cells, so its threads
// share their fetches. A flow cell is at least RATIO dye cells wide.
#include "glow/flow_cells.glsl"

const int span = (groupSize - 1) / RATIO + 3;

shared vec4 underWindow[span * span];

// In flow texels from corner().
struct Setup {
    vec2 first;
    vec2 perCell;
    vec2 last;
};

vec2 firstTexel() {
    return uvOf(windowCell - ivec2(gl_LocalInvocationID.xy)) * flowCells() - 0.5;
}

vec2 corner() {
    return floor(heldOnFlow(firstTexel()));
}

Setup setUp() {
    return Setup(firstTexel() - corner(), flowCells() / vec2(gridSize()), heldOnFlow(vec2(huge)) - corner());
}

void fetchForWindow() {
    uint thread = gl_LocalInvocationIndex;
    if (thread < uint(span * span)) {
        underWindow[thread] = motionAt(ivec2(corner()) + ivec2(thread % uint(span), thread / uint(span)));
    }
}

void update(ivec2 cell, Setup setup) {
    vec2 texel = clamp(setup.first + setup.perCell * vec2(gl_LocalInvocationID.xy), vec2(0.0), setup.last);
    ivec2 low = ivec2(texel);
    vec2 t = texel - vec2(low);
    int index = low.y * span + low.x;
    magnifiedOut = mix(mix(underWindow[index], underWindow[index + 1], t.x),
                       mix(underWindow[index + span], underWindow[index + span + 1], t.x), t.y);
}

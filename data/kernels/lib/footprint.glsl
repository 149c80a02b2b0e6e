// A round, soft source whose samples add up to exactly one over any grid.
#include "lib/site.glsl"

// The share of a bump from -1 to 1 that lies below `x`, less a half.
vec2 bumpBelow(vec2 x) {
    vec2 t = clamp(x, -1.0, 1.0);
    return t * (15.0 + t * t * (3.0 * t * t - 10.0)) / 16.0;
}

// Its mean over the cell at `offset` from its centre, per square metre.
float footprint(vec2 offset, float radius) {
    vec2 cell = max(siteCell, 0.01 * radius * step(siteCell, vec2(0.0)));
    vec2 share = bumpBelow((offset + 0.5 * cell) / radius) - bumpBelow((offset - 0.5 * cell) / radius);
    return max(share.x, 0.0) * max(share.y, 0.0) / (cell.x * cell.y);
}

// The share of this step that lies in a span of time. A duration of zero never ends.
float shareOfStep(float start, float duration) {
    float over = duration > 0.0 ? saturate((stepEndSeconds() - start - duration) / stepSeconds()) : 0.0;
    return saturate((stepEndSeconds() - start) / stepSeconds()) - over;
}

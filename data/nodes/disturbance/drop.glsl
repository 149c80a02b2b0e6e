#include "lib/crater.glsl"

// Counting by whole steps means that rounding can neither lose a drop nor let it fall twice.
float fallenAfter(uint steps) {
    const float roundingSlack = 0.01;
    float since = (float(steps) - roundingSlack) * stepSeconds() - p_start;
    return since <= 0.0 ? 0.0 : p_interval > 0.0 ? ceil(since / max(p_interval, 1e-4)) : 1.0;
}

Disturbance evaluate(Site at) {
    float drops = inThumbnail ? 1.0 : fallenAfter(uCounts.y) - fallenAfter(uCounts.y - 1u);
    return drops * p_depth * craterAt(at.position - p_center, resolvedRadius(p_radius)) / stepSeconds();
}

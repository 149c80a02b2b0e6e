#include "lib/footprint.glsl"

Disturbance evaluate(Site at) {
    return 0.001 * p_rate * shareOfStep(p_start, p_duration) * footprint(at.position - p_center, p_radius);
}

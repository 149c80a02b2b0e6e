// A nozzle's jet, in the world's axes.
#include "lib/footprint.glsl"

vec3 jetHeading() {
    return length(p_direction) > 1e-6 ? normalize(p_direction) : vec3(0.0, -1.0, 0.0);
}

float jetSpeed() {
    return min(p_speed, p_top_speed);
}

// Of this step.
float openShare() {
    return shareOfStep(p_start, p_duration);
}

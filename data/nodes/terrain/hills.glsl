#include "lib/noise.glsl"

Number evaluate(Site at) {
    vec2 point = (at.position - p_offset) / p_size;
    float sum = 0.0;
    float weight = 1.0;
    for (int octave = 0; octave < 4; ++octave) {
        sum += weight * stillNoise(point + 0.37);
        // Turned as well as shrunk, so that no two lattices line up.
        point = mat2(1.6, 1.2, -1.2, 1.6) * point;
        weight *= 0.6 * p_detail;
    }
    return p_base + 2.0 * p_height * sum;
}

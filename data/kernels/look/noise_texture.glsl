#include "lib/noise.glsl"

void update(ivec2 cell) {
    float sum = 0.0;
    float amplitude = 0.75;
    for (int period = 8; period <= 64; period *= 2) {
        sum += amplitude * tilingNoiseWithSlope(uvOf(cell) * float(period), period).x;
        amplitude *= 0.5;
    }
    noiseOut = vec4(vec3(saturate(0.5 + sum)), 1.0);
}

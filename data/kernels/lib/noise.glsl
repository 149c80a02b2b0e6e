// Hashes and gradient noise. Integer hashes give the same pattern on every GPU.

uint scramble(uint bits) {
    bits = (bits ^ (bits >> 16)) * 0x7feb352du;
    bits = (bits ^ (bits >> 15)) * 0x846ca68bu;
    return bits ^ (bits >> 16);
}

// `layer` repeats after 256, as cycles() does.
uint hashCell(ivec2 cell, int layer) {
    return scramble(uint(cell.x) * 0x9e3779b1u + uint(cell.y) * 0x85ebca77u + uint(layer & 255) * 0xc2b2ae3du);
}

int seedShift() {
    return int(scramble(uCounts.z) >> 8);
}

// The same, but changed by the preset's seed.
uint hashSeeded(ivec2 cell, int layer) {
    return hashCell(cell + ivec2(seedShift(), 0), layer);
}

// Three numbers from 0 to 1.
vec3 unpackRandom(uint bits) {
    const vec3 unit = 1.0 / vec3(2048.0, 2048.0, 1024.0);
    return vec3(uvec3(bits, bits >> 11, bits >> 22) & uvec3(2047u, 2047u, 1023u)) * unit + 0.5 * unit;
}

// Gradient noise and its slope, from the gradients at a cell's four corners.
vec3 blendGradients(vec2 inCell, vec2 g00, vec2 g10, vec2 g01, vec2 g11) {
    vec2 t = inCell * inCell * inCell * (inCell * (6.0 * inCell - 15.0) + 10.0);
    vec2 dt = 30.0 * inCell * inCell * (inCell - 1.0) * (inCell - 1.0);
    vec3 c00 = vec3(dot(g00, inCell), g00);
    vec3 c10 = vec3(dot(g10, inCell - vec2(1.0, 0.0)), g10);
    vec3 c01 = vec3(dot(g01, inCell - vec2(0.0, 1.0)), g01);
    vec3 c11 = vec3(dot(g11, inCell - 1.0), g11);
    vec3 bottom = mix(c00, c10, t.x);
    vec3 top = mix(c01, c11, t.x);
    vec2 blendSlope = dt * vec2(mix(c10.x - c00.x, c11.x - c01.x, t.y), top.x - bottom.x);
    return mix(bottom, top, t.y) + vec3(0.0, blendSlope);
}

// Each gradient turns at its own pace, a whole number of times in 256 cycles, so the pattern never jumps.
vec2 turningGradient(ivec2 corner, float time) {
    vec3 random = unpackRandom(hashSeeded(corner, 0));
    float turns = (random.z < 0.5 ? -1.0 : 1.0) * floor(64.0 + 64.0 * random.y) / 256.0;
    float angle = 2.0 * pi * fract(random.x + turns * time);
    return vec2(cos(angle), sin(angle));
}

// Noise from about -0.7 to 0.7 with features one unit wide, and its slope. `time` comes from cycles().
vec3 evolvingNoiseWithSlope(vec2 point, float time) {
    ivec2 cell = ivec2(floor(point));
    return blendGradients(point - vec2(cell), turningGradient(cell, time), turningGradient(cell + oneRight, time),
                          turningGradient(cell + oneUp, time), turningGradient(cell + 1, time));
}

float evolvingNoise(vec2 point, float time) {
    return evolvingNoiseWithSlope(point, time).x;
}

vec2 fixedGradient(ivec2 corner, int period) {
    return 2.0 * unpackRandom(hashCell(corner & (period - 1), period)).xy - 1.0;
}

// Cheaper noise that never changes. It repeats after `period`, a power of two.
vec3 tilingNoiseWithSlope(vec2 point, int period) {
    ivec2 cell = ivec2(floor(point));
    return blendGradients(point - vec2(cell), fixedGradient(cell, period), fixedGradient(cell + oneRight, period),
                          fixedGradient(cell + oneUp, period), fixedGradient(cell + 1, period));
}

float stillNoise(vec2 point) {
    return tilingNoiseWithSlope(point, 4096).x;
}

// Patterns that fade to their mean as they shrink below `blur`, the width of a pixel on them.
#include "lib/noise.glsl"

float sharpness(float size, float blur) {
    return smoothstep(0.7, 2.5, size / blur);
}

// Noise and its slope, from features of `size` down.
vec3 mottle(vec2 position, float size, int octaves, float blur) {
    const mat2 turn = mat2(0.8, 0.6, -0.6, 0.8);
    mat2 frame = mat2(1.0);
    vec3 sum = vec3(0.0);
    float amplitude = 1.0;
    for (int octave = 0; octave < octaves && size > 0.7 * blur; ++octave) {
        vec3 noise = tilingNoiseWithSlope(frame * position / size + 17.0 * float(octave), 4096);
        sum += amplitude * sharpness(size, blur) * vec3(noise.x, noise.yz * frame);
        frame = turn * frame;
        size *= 0.43;
        amplitude *= 0.7;
    }
    return sum;
}

// How much of a pixel is covered by lines that are `width` wide and 1 apart.
float linesAt(float position, float width, float blur) {
    vec2 ends = position + 0.5 * width + vec2(-0.5, 0.5) * blur;
    vec2 whole = floor(ends);
    vec2 covered = whole * width + min(ends - whole, width);
    return (covered.y - covered.x) / blur;
}

struct Stone {
    vec2 offset; // From its centre.
    float edge;  // About how far off the nearest other stone begins.
    vec3 random;
};

// The nearest of points that are scattered one to each unit square.
Stone stoneAt(vec2 position) {
    ivec2 cell = ivec2(floor(position));
    Stone stone = Stone(vec2(9.0), 0.0, vec3(0.0));
    float next = 9.0;
    for (int index = 0; index < 9; ++index) {
        ivec2 other = cell + ivec2(index % 3, index / 3) - 1;
        vec3 random = unpackRandom(hashCell(other, 5));
        vec2 offset = position - vec2(other) - random.xy;
        next = min(next, max(length(offset), length(stone.offset)));
        if (length(offset) < length(stone.offset)) {
            stone = Stone(offset, 0.0, random);
        }
    }
    stone.edge = 0.5 * (next - length(stone.offset));
    return stone;
}

// Whole transforms in shared memory, in place of stockham.glsl, evolve.glsl and unfold.glsl. A work group takes as
// many whole lines as fill a tile, and a thread keeps four samples, a quarter of a line apart, in registers.
#include "waves/dispersion.glsl"

const Axis axis = Axis(ALONG_X == 1 ? rows.size : columns.size, ALONG_X == 1 ? rows.wraps : columns.wraps);
const int linesPerGroup = tileSize * tileSize / axis.size;
const int quarter = axis.size / 4;

shared vec2 exchange[tileSize * tileSize];

// Neighbouring threads take neighbouring lines, so that columns are read in whole cache sectors too.
int ownLine() {
    return int(gl_LocalInvocationIndex) % linesPerGroup;
}

int ownIndex(int part) {
    return int(gl_LocalInvocationIndex) / linesPerGroup + part * quarter;
}

int slotOf(int index) {
    return index * linesPerGroup + ownLine();
}

// Hands each sample to its place: `first`, and then `second` and `third` further, and both.
void scatter(vec2 samples[4], int first, int second, int third) {
    barrier();
    for (int part = 0; part < 4; ++part) {
        exchange[slotOf(first + (part & 1) * second + (part >> 1) * third)] = samples[part];
    }
    barrier();
}

void gather(out vec2 samples[4]) {
    for (int part = 0; part < 4; ++part) {
        samples[part] = exchange[slotOf(ownIndex(part))];
    }
}

// `sense` is -1 forwards and 1 backwards.
void transform(inout vec2 z[4], float sense) {
    const bool oddPower = (axis.size & 0x55555555) == 0;
    if (oddPower) {
        scatter(vec2[4](z[0] + z[2], z[0] - z[2], z[1] + z[3], z[1] - z[3]), 2 * ownIndex(0), 1, 2 * quarter);
        gather(z);
    }
    for (int span = oddPower ? 2 : 1; span < axis.size; span *= 4) {
        int offset = ownIndex(0) & (span - 1);
        float turns = sense * float(offset) / float(4 * span);
        vec2 once = phasor(turns);
        vec2 twice = phasor(2.0 * turns);
        vec2 even = times(twice, z[2]);
        vec2 odd = times(twice, z[3]);
        vec2 sum = times(once, z[1] + odd);
        vec2 difference = times(sense * vec2(-once.y, once.x), z[1] - odd);
        z = vec2[4](z[0] + even + sum, z[0] - even + difference, z[0] + even - sum, z[0] - even - difference);
        // The last stage leaves each term with the thread that wants it.
        if (span < quarter) {
            scatter(z, 4 * ownIndex(0) - 3 * offset, span, 2 * span);
            gather(z);
        }
    }
}

void fold(inout vec2 z[4], bool backwards) {
    scatter(z, ownIndex(0), quarter, 2 * quarter);
    for (int part = 0; part < 4; ++part) {
        int index = ownIndex(part);
        vec2 other = exchange[slotOf(opposite(axis, index))];
        z[part] = backwards ? unfolded(axis, index, z[part], other) : folded(axis, index, z[part], other);
    }
}

// Where a thread's sample lies: among the cells if `inSpace`, and otherwise among the modes.
ivec2 texelOf(int part, bool inSpace) {
    int group = int(gl_WorkGroupID.y) * ((rows.size + tileSize - 1) / tileSize) + int(gl_WorkGroupID.x);
    int line = group * linesPerGroup + ownLine();
    int index = inSpace ? cellOfSample(axis, ownIndex(part)) : ownIndex(part);
    return ALONG_X == 1 ? ivec2(index, line) : ivec2(line, index);
}

void run() {
    vec2 z[4];
    for (int part = 0; part < 4; ++part) {
        z[part] = sourceAt(texelOf(part, FORWARD == 1));
    }
#if FORWARD == 1
    transform(z, -1.0);
    fold(z, false);
#endif
#if FORWARD == 1 && INVERSE == 1
    for (int part = 0; part < 4; ++part) {
        z[part] = evolved(texelOf(part, false), z[part]);
    }
#endif
#if INVERSE == 1
    fold(z, true);
    transform(z, 1.0);
#endif
    for (int part = 0; part < 4; ++part) {
        ivec2 texel = texelOf(part, INVERSE == 1);
        if (all(lessThan(texel, gridSize()))) {
            resultStore(texel, z[part]);
        }
    }
}

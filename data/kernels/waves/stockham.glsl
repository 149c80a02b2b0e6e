// One stage of a Stockham FFT along an axis: joins RADIX transforms of SPAN samples into one. Each cell gathers its
// own term, through up to three levels of butterflies.
#include "waves/fourier.glsl"

const Axis axis = Axis(ALONG_X == 1 ? rows.size : columns.size, ALONG_X == 1 ? rows.wraps : columns.wraps);
const int joined = SPAN * RADIX;

vec2 term(ivec2 cell, int first, int part) {
    int index = first + part * (axis.size / RADIX);
    index = INVERSE == 0 && SPAN == 1 ? cellOfSample(axis, index) : index;
    return sourceAt(ALONG_X == 1 ? ivec2(index, cell.y) : ivec2(cell.x, index));
}

void update(ivec2 cell) {
    int index = ALONG_X == 1 ? cell.x : cell.y;
    index = INVERSE == 1 && joined == axis.size ? sampleOfCell(axis, index) : index;
    int first = index / joined * SPAN + (index & (SPAN - 1));
    float turns = (INVERSE == 1 ? 1.0 : -1.0) * float(index & (joined - 1)) / float(joined);

    vec2 terms[RADIX];
    for (int part = 0; part < RADIX; ++part) {
        terms[part] = term(cell, first, part);
    }
    for (int pairs = RADIX / 2; pairs > 0; pairs /= 2) {
        vec2 twiddle = phasor(turns * float(pairs));
        for (int part = 0; part < pairs; ++part) {
            terms[part] += times(twiddle, terms[part + pairs]);
        }
    }
    resultOut = terms[0];
}

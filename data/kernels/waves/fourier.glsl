// The head and the potential travel through one FFT as a complex number. Two of its terms then fold into one real
// mode: a cosine between walls (Makhoul 1980), or Hartley's cosine plus sine where the axis wraps. So walls need no
// mirrored copy, and each texel of the folded spectrum is one mode's own head and potential.

struct Axis {
    int size; // A power of two.
    bool wraps;
};

const Axis rows = Axis(CELLS_X, WRAP_X == 1);
const Axis columns = Axis(CELLS_Y, WRAP_Y == 1);

vec2 times(vec2 a, vec2 b) {
    return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

vec2 conjugate(vec2 z) {
    return vec2(z.x, -z.y);
}

// The point `turns` of the way round the unit circle. Whatever error it has is a gain in every step, so it is exact
// at each quarter, and its series span only an eighth of a turn.
vec2 phasor(float turns) {
    float quarters = floor(4.0 * turns + 0.5);
    float x = 2.0 * pi * (turns - 0.25 * quarters);
    float xx = x * x;
    vec2 series = vec2(-1.0 / 3628800.0, 0.0);
    series = series * xx + vec2(1.0 / 40320.0, 1.0 / 362880.0);
    series = series * xx - vec2(1.0 / 720.0, 1.0 / 5040.0);
    series = series * xx + vec2(1.0 / 24.0, 1.0 / 120.0);
    series = series * xx - vec2(1.0 / 2.0, 1.0 / 6.0);
    vec2 point = vec2(1.0, x) + vec2(xx, x * xx) * series;
    point = (int(quarters) & 1) == 0 ? point : vec2(-point.y, point.x);
    return (int(quarters) & 2) == 0 ? point : -point;
}

// Between walls the FFT takes the even cells on the way out, and the odd ones on the way back.
int cellOfSample(Axis axis, int index) {
    return axis.wraps ? index : 2 * index < axis.size ? 2 * index : 2 * (axis.size - index) - 1;
}

int sampleOfCell(Axis axis, int cell) {
    return axis.wraps ? cell : (cell & 1) == 0 ? cell >> 1 : axis.size - 1 - (cell >> 1);
}

int opposite(Axis axis, int index) {
    return (axis.size - index) & (axis.size - 1);
}

// A mode, from the FFT's terms at `index` and opposite it.
vec2 folded(Axis axis, int index, vec2 own, vec2 other) {
    vec2 shift = axis.wraps ? vec2(1.0) : phasor(-0.25 * float(index) / float(axis.size));
    return 0.5 * (times(shift, own) + times(conjugate(shift), other));
}

// The reverse, scaled for the inverse FFT.
vec2 unfolded(Axis axis, int index, vec2 own, vec2 other) {
    vec2 shift = axis.wraps ? vec2(0.5, -0.5) : phasor(0.25 * float(index) / float(axis.size));
    float side = axis.wraps ? 1.0 : index == 0 ? 0.0 : -1.0;
    return times(shift, own + side * vec2(-other.y, other.x)) / float(axis.size);
}

// How many of a mode's waves fit along the axis.
float wavesAlong(Axis axis, int index) {
    return axis.wraps ? float(min(index, axis.size - index)) : 0.5 * float(index);
}

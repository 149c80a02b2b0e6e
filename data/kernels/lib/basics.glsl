// What every kernel and node can use.

const float pi = 3.14159265359;
const float huge = 1e30;
const ivec2 oneRight = ivec2(1, 0);
const ivec2 oneUp = ivec2(0, 1);

ivec2 gridSize() {
    return uPass.xy;
}

int loopIndex() {
    return uPass.z;
}

// A cell's centre, from 0 to 1 across the grid.
vec2 uvOf(ivec2 cell) {
    return (vec2(cell) + 0.5) / vec2(gridSize());
}

// An engine may move the window after the player. This turns metres within it into metres in the world,
// where emitters, obstacles and patterns stay.
vec2 inWorld(vec2 position) {
    return position + uWindow.xy;
}

ivec2 address(ivec2 cell, ivec2 size, bvec2 wraps) {
    ivec2 wrapped = cell - size * ivec2(floor((vec2(cell) + 0.5) / vec2(size)));
    return clamp(ivec2(wraps.x ? wrapped.x : cell.x, wraps.y ? wrapped.y : cell.y), ivec2(0), size - 1);
}

vec4 widen(float value) {
    return vec4(value, 0.0, 0.0, 0.0);
}

vec4 widen(vec2 value) {
    return vec4(value, 0.0, 0.0);
}

vec4 widen(vec3 value) {
    return vec4(value, 0.0);
}

vec4 widen(vec4 value) {
    return value;
}

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}

float total(vec3 value) {
    return value.x + value.y + value.z;
}

float total(vec4 value) {
    return (value.x + value.y) + (value.z + value.w);
}

// A fade ends here, before it reaches the denormal numbers, which slow a processor down a hundredfold.
const float leastNormal = 1e-20;

vec4 flushed(vec4 value) {
    return value * step(leastNormal, value);
}

float largest(vec3 value) {
    return max(value.x, max(value.y, value.z));
}

// Ends all channels together, so that the colour does not shift on the way out.
vec4 endedBelow(float least, vec4 value) {
    return value * step(max(largest(value.rgb), value.a) < least ? huge : leastNormal, value);
}

float luminance(vec3 color) {
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

// A colour scaled so that its channels add up to one. Black counts as white.
vec3 hueOf(vec3 color) {
    return (color + 1e-12) / total(color + 1e-12);
}

// The cosine of `turns` whole circles. A driver's own may be off by 1/2000, which shakes whatever it moves.
float cosTurns(float turns) {
    float x = 2.0 * pi * (abs(fract(turns) - 0.5) - 0.25);
    float square = x * x;
    float series = 1.0;
    for (int order = 11; order > 1; order -= 2) {
        series = 1.0 - series * square / float(order * (order - 1));
    }
    return x * series;
}

vec2 rotated(vec2 point, float angle) {
    return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * point;
}

// What a unit inflow amounts to after `seconds` of leaking at `rate`. Exact for any step, and for no leak.
float accumulated(float rate, float seconds) {
    float x = rate * seconds;
    return x < 0.01 ? seconds * (1.0 - x * (0.5 - x / 6.0)) : (1.0 - exp(-x)) / rate;
}

// Bilinear, among four texels in the order of textureGather().
float blendGathered(vec4 texels, vec2 t) {
    return mix(mix(texels.w, texels.z, t.x), mix(texels.x, texels.y, t.x), t.y);
}

// Of four texels, row by row.
vec4 bilinearShares(vec2 t) {
    return vec2(1.0 - t.x, t.x).xyxy * vec2(1.0 - t.y, t.y).xxyy;
}

// The weights of a quadratic B-spline for the three texels around a point that is `t` from the middle one.
vec3 quadraticWeights(float t) {
    return vec3(0.5 * (0.5 - t) * (0.5 - t), 0.75 - t * t, 0.5 * (0.5 + t) * (0.5 + t));
}

// A ramp's first slot holds its count, and each of the following a colour and its position.
vec3 rampAt(int slot, float t) {
    vec4 from = uValues[slot + 1];
    vec3 color = from.rgb;
    for (int stop = 2; stop <= int(uValues[slot].x); ++stop) {
        vec4 to = uValues[slot + stop];
        color = mix(color, to.rgb, saturate((t - from.a) / max(to.a - from.a, 1e-6)));
        from = to;
    }
    return color;
}

float stepSeconds() {
    return uTime.y;
}

// These two are for one-off events. For anything that runs on, use cycles().
float stepStartSeconds() {
    return (float(uCounts.y) - 1.0) * stepSeconds();
}

float stepEndSeconds() {
    return float(uCounts.y) * stepSeconds();
}

// How far a substep ends before its step does.
float clockLag = 0.0;

// Time times `rate`, modulo 256. Integer arithmetic keeps it as exact after a year as after a second.
float cycles(float rate) {
    uint perSecond = uint(mod(rate, 256.0) * 16777216.0);
    float whole = float((perSecond * uCounts.x) >> 8) / 65536.0;
    return mod(whole + rate * (uTime.x - clockLag), 256.0);
}

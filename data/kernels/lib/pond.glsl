// For forces that suit a pond of any size, and find their way by `parcel`.
//
// Pressure cancels a push that is a gradient, all but its effect on the surface: the liquid then moves as if its
// level at rest sloped by push / g. So a level push that is the same at every depth makes waves and no eddies, and
// it makes them best when it travels as fast as they do.
#include "lib/site.glsl"

const float earthGravity = 9.80665;

// Where the parcel lies on the level, in metres from the middle.
vec2 fromMiddle() {
    return (parcel.position - parcel.middle).xz;
}

vec3 onTheLevel(vec2 push) {
    return vec3(push.x, 0.0, push.y);
}

vec2 directionAt(float turns) {
    return vec2(cosTurns(turns), cosTurns(turns - 0.25));
}

// A share of the reach in metres, but no fewer cells than can carry it.
float resolvedLength(float share, float cells) {
    return max(share * parcel.reach, cells * siteSpacing());
}

// How often a free wave rises and falls, in hertz.
float waveFrequency(float wavelength) {
    float number = 2.0 * pi / wavelength;
    float damped = exp(-2.0 * number * parcel.depth);
    return sqrt(earthGravity * number * (1.0 - damped) / (1.0 + damped)) / (2.0 * pi);
}

// The speed of the longest waves, which sets the scale of all others.
float longWaveSpeed() {
    return sqrt(earthGravity * parcel.depth);
}

// 0 up to a threshold, and 1 from half way between there and full scale.
float beyond(float threshold, float level) {
    return inThumbnail ? 1.0 : smoothstep(0.0, 0.5, (level - threshold) / (1.0 - threshold));
}

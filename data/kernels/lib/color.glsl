vec3 encodeSrgb(vec3 linear) {
    linear = clamp(linear, 0.0, 1.0);
    return mix(12.92 * linear, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, greaterThan(linear, vec3(0.0031308)));
}

vec3 decodeSrgb(vec3 encoded) {
    return mix(encoded / 12.92, pow((encoded + 0.055) / 1.055, vec3(2.4)), greaterThan(encoded, vec3(0.04045)));
}

// Keeps a value within what a half float holds.
vec3 fitHalf(vec3 light) {
    return min(light, 60000.0);
}

// Compresses the largest channel and scales the others with it, so that no brightness shifts a hue.
// `bleach` lets the very brightest light pale towards white, which keeps its hue too.
vec3 toneCurve(vec3 light, float bleach) {
    const float shoulder = 0.5;
    float peak = largest(light);
    if (peak <= shoulder) {
        return light;
    }
    float excess = peak - shoulder;
    float shown = shoulder + (1.0 - shoulder) * excess / (excess + 1.0 - shoulder);
    float lost = 1.0 - shown / peak;
    return mix(light * (shown / peak), vec3(shown), bleach * lost * lost * lost * lost);
}

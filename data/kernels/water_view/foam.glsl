// Foam, drawn as lace that tears open as it thins, and as froth where it is thick.

// How early foam settles on a place, and the froth's brightness there.
vec2 laceLayer(vec2 position, vec2 velocity, float time, float blur) {
    vec2 carried = position - velocity * (fract(time) - 0.5) + 50.0 * unpackRandom(hashCell(ivec2(0), int(time))).xy;
    vec3 warp = mottle(carried, 2.5 * p_foam_size, 4, blur);
    float froth = mottle(carried, 0.4 * p_foam_size, 3, 0.5 * blur).x;
    float threads = exp(-7.0 * stoneAt(carried / p_foam_size + 0.22 * warp.yz).edge);
    return vec2(0.6 * mix(0.42, threads, sharpness(0.4 * p_foam_size, 0.5 * blur)) + 0.45 * warp.x + 0.22 * froth + 0.22, froth);
}

struct Foam {
    float coverage;
    float brightness; // About 1 on average.
};

// Two copies ride the flow in turn, as the Look's noise does.
Foam foamAt(vec3 point, vec2 velocity, float amount, float blur) {
    if (HAS_COVER == 0 || amount < 0.01) {
        return Foam(0.0, 1.0);
    }
    float time = cycles(1.0);
    float second = smoothstep(0.25, 0.75, abs(2.0 * fract(time) - 1.0));
    // Height moves the pattern too, or it would run down a breaker's face in streaks.
    vec2 position = point.xz - vec2(0.0, 1.2) * (point.y - rest_level);
    vec2 lace = mix(laceLayer(position, velocity, time, blur), laceLayer(position, velocity, time + 128.5, blur), second);
    float thickness = lace.x - 1.0 + 0.85 * sqrt(amount);
    float edge = mix(0.3, 0.1, sharpness(0.4 * p_foam_size, blur));
    return Foam(smoothstep(-edge, 2.0 * edge, thickness) * saturate(8.0 * amount), exp(2.6 * (lace.x - 0.5) + 1.2 * lace.y));
}

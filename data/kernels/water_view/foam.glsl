// Foam, drawn as lace that tears open as it thins.

float laceLayer(vec2 position, vec2 velocity, float time, float blur) {
    vec2 carried = position - velocity * (fract(time) - 0.5) + 50.0 * unpackRandom(hashCell(ivec2(0), int(time))).xy;
    vec3 warp = mottle(carried, 2.0 * p_foam_size, 4, blur);
    float threads = 1.0 - 3.0 * stoneAt(carried / p_foam_size + 0.3 * warp.yz).edge;
    return 0.7 * mix(0.55, threads, sharpness(0.4 * p_foam_size, blur)) + 0.5 * warp.x + 0.1;
}

// The share of a pixel that foam covers. Two copies ride the flow in turn, as the Look's noise does.
float foamAt(vec3 point, vec2 velocity, float amount, float blur) {
    if (HAS_COVER == 0 || amount < 0.01) {
        return 0.0;
    }
    float time = cycles(1.0);
    float second = abs(2.0 * fract(time) - 1.0);
    float lace = mix(laceLayer(point.xz, velocity, time, blur), laceLayer(point.xz, velocity, time + 128.5, blur), second);
    float edge = mix(0.45, 0.2, sharpness(0.4 * p_foam_size, blur));
    return smoothstep(-edge, edge, lace - 1.0 + 0.85 * sqrt(amount)) * saturate(8.0 * amount);
}

#include "lib/noise.glsl"

const uint gusts = 4u;
// The damping at which `strength` is the slope that the surface settles to.
const float usualDamping = 0.3;

// One gust ruffles the surface with a plane wave of a random direction, length and phase. Its slope is one.
float ruffle(vec2 position, uint bits) {
    vec3 random = unpackRandom(bits);
    vec3 more = unpackRandom(scramble(bits));
    float wavelength = p_wavelength * exp2(p_spread * (more.x - more.y));
    vec2 direction = vec2(cosTurns(random.x), cosTurns(random.x - 0.25));
    float resolved = smoothstep(2.0, 4.0, wavelength / max(siteSpacing(), 1e-9));
    return resolved * wavelength / (2.0 * pi) * cosTurns(dot(position, direction) / wavelength + random.y);
}

// Gusts overlap and each swells and fades, so nothing flickers. One lasts a quarter of its waves' period on deep
// water: any longer, and they would cancel themselves.
Disturbance evaluate(Site at) {
    float period = sqrt(2.0 * pi * p_wavelength / 9.81);
    uint steps = uint(max(0.25 * period / stepSeconds() + 0.5, 2.0));
    float rise = 0.0;
    for (uint gust = 0u; gust < gusts; ++gust) {
        uint clock = uCounts.y + gust * steps / gusts;
        float swell = 1.0 - cosTurns((float(clock % steps) + 0.5) / float(steps));
        rise += swell * ruffle(at.position, hashSeeded(ivec2(clock / steps, gust), 1));
    }
    // Each gust adds a quarter of its slope squared to the variance, of which damping takes twice its rate.
    float seconds = float(steps) * stepSeconds();
    float slope = p_strength * sqrt(8.0 * usualDamping * seconds / float(gusts));
    return slope * rise / seconds * (has_region == 1 ? insideOf(in_region(at), p_wavelength) : 1.0);
}

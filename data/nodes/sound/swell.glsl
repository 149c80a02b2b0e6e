#include "lib/pond.glsl"

// It keeps pace with a free wave, which therefore grows all the way across the pond.
vec2 train(float turns, float wavelength) {
    vec2 heading = directionAt(turns) * vec2(1.0, -1.0);
    return heading * cosTurns(dot(fromMiddle(), heading) / wavelength - cycles(waveFrequency(wavelength)));
}

Force3d evaluate(Site at) {
    float wavelength = resolvedLength(p_wavelength, 8.0);
    // It veers with the sound so far, so each recording leaves its own pattern.
    float turns = p_heading / 360.0 + t_level / 32.0;
    return p_strength * p_level * onTheLevel(train(turns, wavelength) + p_crossing * train(turns + 0.17, 0.7 * wavelength));
}

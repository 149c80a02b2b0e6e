#include "lib/spectrum.glsl"

vec3 evaluate() {
    return p_strength * wavelengthColor(p_wavelength);
}

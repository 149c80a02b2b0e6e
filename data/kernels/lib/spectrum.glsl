float observerLobe(float nanometres, float peak, float widthBelow, float widthAbove) {
    float t = (nanometres - peak) / (nanometres < peak ? widthBelow : widthAbove);
    return exp(-0.5 * t * t);
}

// The CIE 1931 observer, by the fit of Wyman, Sloan and Shirley (2013).
vec3 observerXyz(float nm) {
    return vec3(1.056 * observerLobe(nm, 599.8, 37.9, 31.0) + 0.362 * observerLobe(nm, 442.0, 16.0, 26.7) -
                    0.065 * observerLobe(nm, 501.1, 20.4, 26.2),
                0.821 * observerLobe(nm, 568.8, 46.9, 40.5) + 0.286 * observerLobe(nm, 530.9, 16.3, 31.1),
                1.217 * observerLobe(nm, 437.0, 11.8, 36.0) + 0.681 * observerLobe(nm, 459.0, 26.0, 13.8));
}

vec3 rgbOfXyz(vec3 xyz) {
    return xyz * mat3(3.2406, -1.5372, -0.4986, -0.9689, 1.8758, 0.0415, 0.0557, -0.2040, 1.0570);
}

// No pure wavelength lies within sRGB. Adding white brings it there and keeps its hue.
vec3 wavelengthColor(float nanometres) {
    vec3 rgb = rgbOfXyz(observerXyz(nanometres));
    rgb += max(largest(-rgb), 0.0);
    return rgb / largest(rgb);
}

// Planck's law seen by the observer. The coolest reds lie just outside sRGB, and are clipped.
vec3 blackbodyColor(float kelvin) {
    const float secondRadiationConstant = 1.4388e7; // nm K
    vec3 xyz = vec3(0.0);
    for (float nm = 400.0; nm <= 700.0; nm += 20.0) {
        xyz += observerXyz(nm) * pow(560.0 / nm, 5.0) / (exp(secondRadiationConstant / (nm * kelvin)) - 1.0);
    }
    vec3 rgb = max(rgbOfXyz(xyz), 0.0);
    return rgb / largest(rgb);
}

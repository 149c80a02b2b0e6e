#pragma once

#include <glm/vec3.hpp>

namespace seafire {

/// The CIE 1931 2-degree observer, by the multi-lobe fit of Wyman, Sloan and Shirley (JCGT 2, 2013).
glm::dvec3 observerXyz(double nanometres);

/// A spectral line in linear sRGB, with its largest channel at 1. Lines lie outside sRGB, so white is
/// added until the colour fits, which keeps its dominant wavelength.
glm::vec3 wavelengthColor(double nanometres);

} // namespace seafire

#pragma once

#include <algorithm>
#include <cmath>

namespace seafire {

/// Snell's law for a ray from the air. Angles are in radians from the normal.
inline double refracted(double incidence, double index) {
    return std::asin(std::sin(incidence) / index);
}

/// Fresnel's equations in their sine and tangent form, which the kernels do not use.
inline double reflectance(double incidence, double index) {
    const double in = std::max(std::abs(incidence), 1e-6);
    const double out = refracted(in, index);
    return (std::pow(std::sin(in - out) / std::sin(in + out), 2) +
            std::pow(std::tan(in - out) / std::tan(in + out), 2)) /
           2;
}

} // namespace seafire

#pragma once

#include <cmath>

namespace seafire {

/// The smallest of 1, 2 or 5 times a power of ten that is at least `least`, which must be positive.
inline double roundStep(double least) {
    const double decade = std::pow(10, std::floor(std::log10(least)));
    return decade * (least <= decade ? 1 : least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
}

} // namespace seafire

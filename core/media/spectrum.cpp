#include "core/media/spectrum.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace seafire {

glm::dvec3 observerXyz(double nanometres) {
    const auto lobe = [nanometres](double peak, double widthBelow, double widthAbove) {
        const double t = (nanometres - peak) / (nanometres < peak ? widthBelow : widthAbove);
        return std::exp(-0.5 * t * t);
    };
    return {1.056 * lobe(599.8, 37.9, 31.0) + 0.362 * lobe(442.0, 16.0, 26.7) -
                0.065 * lobe(501.1, 20.4, 26.2),
            0.821 * lobe(568.8, 46.9, 40.5) + 0.286 * lobe(530.9, 16.3, 31.1),
            1.217 * lobe(437.0, 11.8, 36.0) + 0.681 * lobe(459.0, 26.0, 13.8)};
}

glm::vec3 wavelengthColor(double nanometres) {
    const glm::dvec3 xyz = observerXyz(nanometres);
    glm::dvec3 rgb(glm::dot(xyz, {3.2406, -1.5372, -0.4986}), glm::dot(xyz, {-0.9689, 1.8758, 0.0415}),
                   glm::dot(xyz, {0.0557, -0.2040, 1.0570}));
    rgb -= std::min({rgb.r, rgb.g, rgb.b, 0.0});
    return rgb / std::max({rgb.r, rgb.g, rgb.b});
}

} // namespace seafire

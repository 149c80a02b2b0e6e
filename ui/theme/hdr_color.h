#pragma once

#include "core/preset/value.h"

#include <QColor>

#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>

#include <algorithm>

namespace seafire {

using LinearColor = std::array<double, 3>;

/// A colour in linear light, split into what a screen can show and how many times brighter it is.
struct HdrColor {
    QColor tint;
    double intensity = 1;

    static HdrColor split(const LinearColor& color) {
        const double intensity = std::max({1.0, color[0], color[1], color[2]});
        const glm::vec3 srgb = glm::convertLinearToSRGB(glm::dvec3(color[0], color[1], color[2]) / intensity);
        return {QColor::fromRgbF(srgb.r, srgb.g, srgb.b), intensity};
    }

    [[nodiscard]] LinearColor linear() const {
        const glm::dvec3 color =
            glm::convertSRGBToLinear(glm::dvec3(tint.redF(), tint.greenF(), tint.blueF()));
        return {color.r * intensity, color.g * intensity, color.b * intensity};
    }
};

/// A ramp's colour at a place, blended in linear light as the kernels blend it. The ramp must have a stop.
inline LinearColor colorAt(const Ramp& ramp, double at) {
    const auto above =
        std::find_if(ramp.begin(), ramp.end(), [&](const RampStop& stop) { return stop.at > at; });
    if (above == ramp.begin() || above == ramp.end()) {
        return (above == ramp.begin() ? ramp.front() : ramp.back()).color;
    }
    const RampStop& below = *std::prev(above);
    LinearColor color{};
    for (size_t channel = 0; channel < color.size(); ++channel) {
        color[channel] =
            glm::mix(below.color[channel], above->color[channel], (at - below.at) / (above->at - below.at));
    }
    return color;
}

} // namespace seafire

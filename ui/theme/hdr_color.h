#pragma once

#include <QColor>

#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <array>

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

} // namespace seafire

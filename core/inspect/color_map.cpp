#include "core/inspect/color_map.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec3.hpp>

#include <cmath>

namespace seafire {
namespace {

/// Linear sRGB from OKLab's lightness, chroma and hue, by the matrices that define OKLab.
glm::dvec3 fromOklch(double lightness, double chroma, double degrees) {
    const double a = chroma * std::cos(glm::radians(degrees));
    const double b = chroma * std::sin(glm::radians(degrees));
    const glm::dvec3 roots(lightness + 0.3963377774 * a + 0.2158037573 * b,
                           lightness - 0.1055613458 * a - 0.0638541728 * b,
                           lightness - 0.0894841775 * a - 1.2914855480 * b);
    const glm::dvec3 cones = roots * roots * roots;
    return {glm::dot(cones, glm::dvec3(4.0767416621, -3.3077115913, 0.2309699292)),
            glm::dot(cones, glm::dvec3(-1.2684380046, 2.6097574011, -0.3413193965)),
            glm::dot(cones, glm::dvec3(-0.0041960863, -0.7034186147, 1.7076147010))};
}

/// Gives up chroma until the screen can show the colour. Clipping it would change its lightness.
glm::dvec3 withinGamut(double lightness, double chroma, double degrees) {
    constexpr double leastChroma = 1e-3;
    while (true) {
        const glm::dvec3 color = fromOklch(lightness, chroma, degrees);
        if (chroma < leastChroma || color == glm::clamp(color, 0.0, 1.0)) {
            return color;
        }
        chroma *= 0.99;
    }
}

glm::dvec3 colorAt(ColorMap map, double t) {
    // Chroma peaks in the middle tones, where the screen has room for it.
    const double arch = 4 * t * (1 - t);
    const double side = std::abs(2 * t - 1);
    switch (map) {
    case ColorMap::Sea:
        return withinGamut(std::lerp(0.18, 0.96, t), std::lerp(0.04, 0.09, t) + 0.05 * arch,
                           std::lerp(295.0, 110.0, t));
    case ColorMap::Ember:
        return withinGamut(std::lerp(0.16, 0.97, t), 0.04 + 0.14 * arch, std::lerp(-50.0, 100.0, t));
    case ColorMap::Grey:
        return withinGamut(t, 0, 0);
    case ColorMap::Diverging:
        return withinGamut(std::lerp(0.2, 0.88, side), side * (0.42 - 0.35 * side),
                           t < 0.5 ? std::lerp(268.0, 222.0, side) : std::lerp(28.0, 76.0, side));
    default:
        return glm::dvec3(t);
    }
}

uint8_t encodeSrgb(double linear) {
    const double held = glm::clamp(linear, 0.0, 1.0);
    const double encoded = held > 0.0031308 ? 1.055 * std::pow(held, 1 / 2.4) - 0.055 : 12.92 * held;
    return static_cast<uint8_t>(std::lround(255 * encoded));
}

ColorTable tabulate(ColorMap map) {
    ColorTable table;
    for (size_t index = 0; index < table.size(); ++index) {
        const glm::dvec3 color = colorAt(map, static_cast<double>(index) / (table.size() - 1));
        table[index] = {encodeSrgb(color.x), encodeSrgb(color.y), encodeSrgb(color.z)};
    }
    return table;
}

} // namespace

const ColorTable& tableOf(ColorMap map) {
    static const std::array tables = {tabulate(ColorMap::Sea), tabulate(ColorMap::Ember),
                                      tabulate(ColorMap::Grey), tabulate(ColorMap::Diverging),
                                      tabulate(ColorMap::Light)};
    return tables.at(static_cast<size_t>(map));
}

} // namespace seafire

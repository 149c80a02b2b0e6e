#pragma once

// Numbers as Godot's files spell them.

#include "core/text.h"

#include <fmt/core.h>
#include <glm/vec3.hpp>

#include <cmath>

namespace seafire::godot {

/// Always with a point or an exponent, which makes it a float to Godot.
inline std::string real(double number) {
    const std::string text = fmt::format("{}", static_cast<float>(number));
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

template <int length>
std::string reals(const glm::vec<length, float>& vector) {
    std::vector<std::string> parts(length);
    for (int index = 0; index < length; ++index) {
        parts[index] = real(vector[index]);
    }
    return join(parts);
}

/// Godot's colours are in sRGB, and may exceed 1.
inline std::string srgb(const float* linear) {
    glm::vec3 encoded;
    for (int channel = 0; channel < 3; ++channel) {
        const double value = linear[channel];
        encoded[channel] =
            static_cast<float>(value < 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1 / 2.4) - 0.055);
    }
    return reals(encoded);
}

} // namespace seafire::godot

#pragma once

#include "core/diagnostic.h"
#include "core/json.h"
#include "core/text.h"

#include <fmt/core.h>
#include <glm/vec2.hpp>

#include <span>

namespace seafire {

/// The double with the fewest digits that is still the same float, which keeps JSON readable.
inline double shortest(float value) {
    return parseNumber(fmt::format("{}", value)).value_or(0);
}

inline Json floatList(std::span<const float> values) {
    Json list = Json::array();
    for (const float value : values) {
        list.push_back(shortest(value));
    }
    return list;
}

template <int length>
Json floatList(const glm::vec<length, float>& vector) {
    return floatList(std::span<const float>(&vector[0], length));
}

/// Always with a point or an exponent, which makes it a float to GDScript, HLSL, YAML and, with an f, C#.
inline std::string floatText(double value) {
    const std::string text = fmt::format("{}", static_cast<float>(value));
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

/// Such as "1.0, 0.5", for between a constructor's brackets.
template <int length>
std::string floatText(const glm::vec<length, float>& vector) {
    std::vector<std::string> parts(length);
    for (int index = 0; index < length; ++index) {
        parts[index] = floatText(vector[index]);
    }
    return join(parts);
}

} // namespace seafire

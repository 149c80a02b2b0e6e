#pragma once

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

} // namespace seafire

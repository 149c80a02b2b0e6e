#pragma once

#include <array>
#include <string>
#include <variant>
#include <vector>

namespace seafire {

/// Two numbers for a vector, or three for a colour in linear light, which may exceed 1.
using Numbers = std::vector<double>;

struct RampStop {
    double at = 0; ///< From 0 to 1.
    std::array<double, 3> color{};
    bool oklab = false; ///< Blends towards the next stop in OKLab, and not in linear light.

    bool operator==(const RampStop&) const = default;
};

/// Stops in rising order.
using Ramp = std::vector<RampStop>;

/// Positions in metres, or the keys of a curve.
using Points = std::vector<std::array<double, 2>>;

/// A parameter's value. Its shape in the file picks the alternative, so a node of unknown type keeps
/// its values too. Integers are doubles; choices, file names and text are strings.
using Value = std::variant<bool, double, std::string, Numbers, Ramp, Points>;

} // namespace seafire

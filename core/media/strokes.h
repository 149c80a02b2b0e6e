#pragma once

#include "core/diagnostic.h"
#include "core/preset/value.h"

namespace seafire {

/// One drag of a round brush, in metres.
struct Stroke {
    double radius = 0;
    bool erases = false;
    Points points;

    bool operator==(const Stroke&) const = default;
};

/// One stroke a line: "paint" or "erase", the radius, and then x and y of each point.
Result<std::vector<Stroke>> parseStrokes(std::string_view text);
/// Rounded to a tenth of a millimetre.
std::string formatStrokes(const std::vector<Stroke>& strokes);

} // namespace seafire

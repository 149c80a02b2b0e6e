#pragma once

#include "core/preset/value.h"

#include <string_view>

namespace seafire {

enum class Interpolation { Smooth, Linear, Step };

/// From the value of a node's `interpolation` choice, which governs that node's curves.
Interpolation parseInterpolation(std::string_view name);

/// A curve's slope at a key. A smooth curve never overshoots its keys, and eases into the first and last.
struct KeySlopes {
    double arriving = 0;
    double leaving = 0;
};

KeySlopes slopesAt(const Points& keys, size_t index, Interpolation interpolation);

/// Level before the first key and after the last.
double sampleCurve(const Points& keys, double x, Interpolation interpolation);

} // namespace seafire

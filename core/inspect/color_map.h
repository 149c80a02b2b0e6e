#pragma once

#include <array>
#include <cstdint>

namespace seafire {

/// Sea, Ember and Grey rise evenly in OKLab lightness. Diverging rises evenly both ways from a dark middle,
/// to blue below and orange above. Light is the sRGB curve, for channels that are shown as themselves.
enum class ColorMap { Sea, Ember, Grey, Diverging, Light };

using Srgb = std::array<uint8_t, 3>;

/// An odd count, so that the middle of a range has an entry of its own.
using ColorTable = std::array<Srgb, 1025>;

const ColorTable& tableOf(ColorMap map);

/// The colour at a position from 0 to 1, and level beyond. `position` must not be NaN.
inline const Srgb& lookUp(const ColorTable& table, double position) {
    const double held = position < 0 ? 0 : (position > 1 ? 1 : position);
    return table[(static_cast<unsigned>(held * 2 * (table.size() - 1)) + 1) / 2];
}

} // namespace seafire

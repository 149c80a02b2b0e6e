#pragma once

#include "core/media/image.h"

#include <algorithm>

namespace seafire {

/// How much a texel of a premultiplied layer shows, by its light or by what it hides.
inline float presenceOf(const Image& layer, size_t texel) {
    const float* rgba = &layer.samples[4 * texel];
    return std::max(std::max(rgba[0], rgba[1]), std::max(rgba[2], rgba[3]));
}

/// Less presence than this is empty space: half a step of 8-bit alpha.
inline constexpr float faintest = 0.5F / 255;

/// Carries the vectors of what shows out into empty space, as far as a player may look for them, and
/// zeroes the rest. `content` is the size of a vector's unit in texels.
void dilateMotion(Image& motion, const Image& layer, glm::vec2 content);

/// Straight alpha. Empty texels take the nearest colour, so that filtering leaves no dark fringe.
Image unpremultiplied(const Image& layer);

} // namespace seafire

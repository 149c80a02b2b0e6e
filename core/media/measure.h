#pragma once

#include "core/media/image.h"

namespace seafire {

bool isFinite(const Image& image);
double sumOf(const Image& image, int channel);
/// Over all channels.
double rmsOf(const Image& image);
/// The RMS of the difference over the RMS of `reference`: 0 if they are equal, infinite if their shapes are
/// not.
double relativeDifference(const Image& image, const Image& reference);

/// Bilinear, at a position from 0 to 1 across the image, and level beyond its outer centres.
double sampleAt(const Image& image, glm::dvec2 uv, int channel);

/// The same picture on another grid.
Image resampled(const Image& image, glm::ivec2 size);

/// Where one channel's mass lies, in cells from the lower left corner.
struct Spread {
    glm::dvec2 center{};
    glm::dvec2 deviation{};
};

Spread spreadOf(const Image& image, int channel);

} // namespace seafire

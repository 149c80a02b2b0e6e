#pragma once

#include "core/media/image.h"

namespace seafire {

/// A plain cross-fade of unrelated pictures loses up to 29% of their contrast. This one keeps the order of
/// its values, but gives them the histogram that lies between the pictures' own.
Image blendKeepingContrast(const Image& from, const Image& to, float weight);

/// The same for premultiplied colour. A texel's channels share one weight, so that no new hue appears.
Image blendColor(const Image& from, const Image& to, float weight);

/// Applies a share of the tone curve that would give `from` the histogram of `to`. All three are
/// premultiplied colour. What is empty stays so.
Image regraded(const Image& color, const Image& from, const Image& to, double share);

} // namespace seafire

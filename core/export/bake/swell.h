#pragma once

#include "core/media/image.h"

namespace seafire {

/// Blends two moments of something that swings about a mean, as a surface's height and slope do. Waves add
/// up, so a plain mix is smooth and only too calm, where a histogram would leave creases.
class Swell {
public:
    void add(const Image& frame);
    /// For frames that are drawn again with another gutter.
    void regutter(int from, int to);
    [[nodiscard]] Image blend(const Image& from, const Image& to, float weight) const;

private:
    Image m_mean;
    int m_frames = 0;
};

} // namespace seafire

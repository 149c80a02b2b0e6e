#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <vector>

namespace seafire {

/// Interleaved channels, row by row, with row 0 at the smallest y.
template <typename Sample>
struct Raster {
    glm::ivec2 size{0};
    int channels = 0;
    std::vector<Sample> samples;

    Raster() = default;
    Raster(glm::ivec2 dimensions, int channelCount)
        : size(dimensions), channels(channelCount), samples(static_cast<size_t>(size.x) * size.y * channels) {
    }

    [[nodiscard]] Sample at(int x, int y, int channel = 0) const { return samples[indexOf(x, y, channel)]; }
    Sample& at(int x, int y, int channel = 0) { return samples[indexOf(x, y, channel)]; }

    bool operator==(const Raster&) const = default;

private:
    [[nodiscard]] size_t indexOf(int x, int y, int channel) const {
        return (static_cast<size_t>(y) * size.x + x) * channels + channel;
    }
};

using Image = Raster<float>;     ///< Linear values.
using Picture = Raster<uint8_t>; ///< sRGB with alpha, ready to show.

/// A copy that keeps only the first `count` channels.
inline Image firstChannels(const Image& image, int count) {
    Image kept(image.size, count);
    for (size_t index = 0; index < kept.samples.size(); ++index) {
        kept.samples[index] = image.samples[index / count * image.channels + index % count];
    }
    return kept;
}

} // namespace seafire

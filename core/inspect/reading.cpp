#include "core/inspect/reading.h"

namespace seafire {
namespace {

template <typename ValueAt>
Image tabulate(glm::ivec2 size, int channels, const ValueAt& valueAt) {
    Image image(size, channels);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            for (int channel = 0; channel < channels; ++channel) {
                image.at(x, y, channel) = valueAt(glm::ivec2(x, y), channel);
            }
        }
    }
    return image;
}

} // namespace

float Reading::stored(glm::ivec2 texel, int channel) const {
    const float value = texels.at(texel.x, texel.y, channel);
    return baseline.samples.empty() ? value : value - baseline.at(texel.x, texel.y, channel);
}

glm::vec2 Reading::faces(glm::ivec2 cell, int channel) const {
    glm::ivec2 next = cell;
    // Only a grid that wraps lacks the extra row or column, and there the far face is the first.
    next[channel] = (cell[channel] + 1) % texels.size[channel];
    return {stored(cell, channel), stored(next, channel)};
}

Image Reading::storedImage() const {
    return tabulate(texels.size, texels.channels,
                    [this](glm::ivec2 texel, int channel) { return stored(texel, channel); });
}

Image Reading::cellImage() const {
    return tabulate(facts.cells, facts.channels, [this](glm::ivec2 cell, int channel) {
        if (!facts.staggered) {
            return stored(cell, channel);
        }
        const glm::vec2 pair = faces(cell, channel);
        return 0.5F * (pair.x + pair.y);
    });
}

std::optional<glm::ivec2> cellAt(glm::dvec2 uv, glm::ivec2 cells) {
    if (uv.x >= 0 && uv.y >= 0 && uv.x < 1 && uv.y < 1) {
        return glm::ivec2(uv * glm::dvec2(cells));
    }
    return std::nullopt;
}

} // namespace seafire

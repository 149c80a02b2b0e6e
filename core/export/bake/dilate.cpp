#include "core/export/bake/dilate.h"

#include <glm/geometric.hpp>

#include <cmath>

namespace seafire {
namespace {

struct Nearest {
    static constexpr int nowhere = 1 << 14;

    glm::ivec2 offset{nowhere};

    [[nodiscard]] int squaredDistance() const { return offset.x * offset.x + offset.y * offset.y; }
    [[nodiscard]] bool found() const { return std::abs(offset.x) < nowhere / 2; }
};

/// The way from each texel to the nearest that shows, by Danielsson's sweeps.
Raster<Nearest> findNearestShown(const Image& layer) {
    const glm::ivec2 size = layer.size;
    Raster<Nearest> nearest(size, 1);
    for (size_t texel = 0; texel < nearest.samples.size(); ++texel) {
        if (presenceOf(layer, texel) >= faintest) {
            nearest.samples[texel].offset = {0, 0};
        }
    }
    const auto consider = [&](int x, int y, glm::ivec2 step) {
        const Nearest via{nearest.at(x + step.x, y + step.y).offset + step};
        if (via.squaredDistance() < nearest.at(x, y).squaredDistance()) {
            nearest.at(x, y) = via;
        }
    };
    for (const int direction : {1, -1}) {
        for (int row = 0; row < size.y; ++row) {
            const int y = direction > 0 ? row : size.y - 1 - row;
            for (int x = 0; x < size.x && row > 0; ++x) {
                consider(x, y, {0, -direction});
            }
            for (int x = 1; x < size.x; ++x) {
                consider(x, y, {-1, 0});
            }
            for (int x = size.x - 2; x >= 0; --x) {
                consider(x, y, {1, 0});
            }
        }
    }
    return nearest;
}

} // namespace

void dilateMotion(Image& motion, const Image& layer, glm::vec2 content) {
    // The frame before may have moved faster than this one, and filtering looks a little further still.
    constexpr float headroom = 1.5F;
    constexpr float margin = 3;
    constexpr float fadeWidth = 4;

    float longest = 0;
    for (size_t texel = 0; texel < motion.samples.size() / 2; ++texel) {
        if (presenceOf(layer, texel) >= faintest) {
            const glm::vec2 vector(motion.samples[2 * texel], motion.samples[2 * texel + 1]);
            longest = std::max(longest, glm::length(vector * content));
        }
    }
    const float reach = headroom * longest + margin + fadeWidth;
    const Raster<Nearest> nearest = findNearestShown(layer);
    for (int y = 0; y < motion.size.y; ++y) {
        for (int x = 0; x < motion.size.x; ++x) {
            const Nearest way = nearest.at(x, y);
            const float distance = std::sqrt(static_cast<float>(way.squaredDistance()));
            const float share = way.found() ? std::min((reach - distance) / fadeWidth, 1.0F) : 0;
            for (int axis = 0; axis < 2; ++axis) {
                motion.at(x, y, axis) =
                    share > 0 ? share * motion.at(x + way.offset.x, y + way.offset.y, axis) : 0;
            }
        }
    }
}

Image unpremultiplied(const Image& layer) {
    const Raster<Nearest> nearest = findNearestShown(layer);
    Image straight(layer.size, 4);
    for (int y = 0; y < layer.size.y; ++y) {
        for (int x = 0; x < layer.size.x && nearest.at(x, y).found(); ++x) {
            const glm::ivec2 from = glm::ivec2(x, y) + nearest.at(x, y).offset;
            const float alpha = std::max(layer.at(from.x, from.y, 3), faintest);
            for (int channel = 0; channel < 3; ++channel) {
                straight.at(x, y, channel) = layer.at(from.x, from.y, channel) / alpha;
            }
            straight.at(x, y, 3) = layer.at(x, y, 3);
        }
    }
    return straight;
}

} // namespace seafire

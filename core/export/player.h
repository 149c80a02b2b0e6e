#pragma once

#include "core/export/flipbook.h"

namespace seafire {

/// The share of a cell that lies inside its gutters.
inline glm::vec2 contentShare(const Flipbook& book) {
    return glm::vec2(book.cellSize - 2 * book.gutter) / glm::vec2(book.cellSize);
}

/// Turns a decoded motion texel into a way across the content, with y up. Zero if there is no motion map.
inline glm::vec2 motionUpwards(const Flipbook& book) {
    const auto scale = static_cast<float>(book.find("motion") != nullptr ? book.motionScale : 0);
    return {scale, book.conventions.vectorGreenUp ? scale : -scale};
}

} // namespace seafire

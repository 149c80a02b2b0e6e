#pragma once

#include "core/export/flipbook.h"
#include "core/media/image.h"

#include <variant>

namespace seafire {

/// A texture's texels, in the depth in which its file holds them.
class TexelCanvas {
public:
    /// Zero in every channel, which for a vector is not black.
    explicit TexelCanvas(BakedTexture texture);

    /// Encodes values as the texture's channels say, with their lower left corner at `corner`. Threads may
    /// paint at once if they do not overlap.
    void paint(const Image& values, glm::ivec2 corner = {0, 0});

    /// The bytes of its file.
    [[nodiscard]] Result<std::string> encode() const;

private:
    BakedTexture m_texture;
    std::variant<Picture, Raster<uint16_t>, Image> m_texels;
};

} // namespace seafire

#pragma once

#include <glm/vec2.hpp>

#include <string>
#include <vector>

namespace seafire {

/// Which way an engine reads a map's green channel.
struct Conventions {
    bool normalGreenUp = true;
    bool vectorGreenUp = true; ///< High green in a motion or flow map moves things up the picture.
};

struct BakedTexture {
    std::string role; ///< "color", "motion", "flow", "normal", "height", "packed" or "ramp".
    std::string file; ///< A bare name. In a sequence, that of frame 0.
    glm::ivec2 size{0};
    bool srgb = false; ///< True only for 8 and 16-bit colour. All else is linear.
    int bits = 8;      ///< 8 or 16 for PNG, and 32 for EXR.
};

/// What a bake wrote: all that a player and an importer need to know. The sidecar holds the same.
struct Flipbook {
    bool sequence =
        false; ///< One file a frame, each a grid of 1 by 1. Engines' packages always get an atlas.
    int frames = 1;
    glm::ivec2 grid{1};     ///< Columns and rows. Frame 0 is top left, and frames run along the rows.
    glm::ivec2 cellSize{1}; ///< In texels, with the gutter.
    int gutter = 0;         ///< Texels on each side, inside the cell.
    double rate = 30;       ///< Frames a second.
    bool loop = true;
    glm::vec2 worldSize{1}; ///< Metres across a cell's content, which is the cell less its gutters.
    bool premultiplied = true;
    double intensity = 1; ///< Multiplies decoded colour, so that a PNG can hold light brighter than 1.
    /// A motion texel decodes to v = (255 value - 128) / 127 * motionScale, at any bit depth: the way forward
    /// to the next frame, in units of the content. At t between frames, a player mixes this frame at
    /// uv - v t with the next at uv + v (1 - t), each v read from that frame's own cell at uv.
    double motionScale = 0;
    Conventions conventions;
    std::vector<BakedTexture> textures;

    [[nodiscard]] const BakedTexture* find(std::string_view role) const {
        for (const BakedTexture& texture : textures) {
            if (texture.role == role) {
                return &texture;
            }
        }
        return nullptr;
    }
};

} // namespace seafire

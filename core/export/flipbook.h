#pragma once

#include "core/files.h"

#include <glm/vec2.hpp>

#include <string>
#include <vector>

namespace seafire {

/// Which way an engine reads a map's green channel.
struct Conventions {
    bool normalGreenUp = true;
    bool vectorGreenUp = true; ///< High green in a motion or flow map moves things up the picture.

    bool operator==(const Conventions&) const = default;
};

/// What one channel of a texture holds: offset + scale * texel, once the texel is linear and from 0 to 1.
struct BakedChannel {
    std::string name; ///< Such as "composite.a" or "heat.r".
    std::string unit;
    double offset = 0;
    double scale = 1;

    bool operator==(const BakedChannel&) const = default;
};

struct BakedTexture {
    /// "color", "data", "motion", "caustics", "normal", "height" and "packed" hold every frame. "flow" and
    /// "ramp" are single pictures with no gutter.
    std::string role;
    std::string file; ///< A bare name. In a sequence, that of frame 0.
    glm::ivec2 size{0};
    bool srgb = false; ///< True only for 8 and 16-bit colour and caustics. All else is linear.
    int bits = 8;      ///< 8 or 16 for PNG, and 32 for EXR.
    std::vector<BakedChannel> channels;

    [[nodiscard]] bool animated() const { return role != "flow" && role != "ramp"; }

    bool operator==(const BakedTexture&) const = default;
};

/// What a bake wrote: all that a player and an importer need to know. The sidecar holds the same.
struct Flipbook {
    /// One file a frame, each a grid of 1 by 1. Engines' packages always get an atlas.
    bool sequence = false;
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
    std::vector<std::string> otherFiles; ///< Bare names of vector fields and curves.

    std::string buffer = "composite";
    bool asShown = false;     ///< Exposure and the tone curve are already in the colour.
    glm::vec2 worldOrigin{0}; ///< Metres from the domain's lower left corner to the content's.
    double startSeconds = 0;
    int blendedFrames = 0; ///< How many frames, from frame 0 on, close the loop.
    double peak = 0;       ///< The brightest light. A PNG clips it if `intensity` is less.
    uint32_t seed = 0;

    [[nodiscard]] const BakedTexture* find(std::string_view role) const {
        for (const BakedTexture& texture : textures) {
            if (texture.role == role) {
                return &texture;
            }
        }
        return nullptr;
    }

    /// The file that holds a frame of a texture.
    [[nodiscard]] std::string fileOf(const BakedTexture& texture, int frame) const;

    bool operator==(const Flipbook&) const = default;
};

inline constexpr std::string_view sidecarExtension = ".flipbook.json";

std::string formatSidecar(const Flipbook& flipbook);
/// The textures lie beside the sidecar, and decodeImage() reads them.
Result<Flipbook> loadFlipbook(const Path& sidecar);

} // namespace seafire

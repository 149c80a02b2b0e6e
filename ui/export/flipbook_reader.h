#pragma once

#include "core/export/flipbook.h"
#include "core/media/image.h"

#include <QImage>

#include <map>

namespace seafire {

enum class Backdrop { Chequerboard, Black, Grey, White };

/// What to see of a flipbook.
struct FlipbookShot {
    size_t texture = 0; ///< An index into Flipbook::textures.
    double frame = 0;   ///< From 0. A fraction lies between two frames.
    Backdrop backdrop = Backdrop::Black;
    bool glides = true;     ///< Whether frames slide along their motion vectors, or only fade.
    bool wholeFile = false; ///< The picture as it is stored, with every cell and gutter.
    QSize room;             ///< The pixels that it may fill.

    bool operator==(const FlipbookShot&) const = default;
};

/// Plays a flipbook from its files alone, by the rules of the engines' player shaders. It needs no GPU.
class FlipbookReader {
public:
    /// `folder` holds the textures.
    FlipbookReader(Flipbook flipbook, Path folder)
        : m_flipbook(std::move(flipbook)), m_folder(std::move(folder)) {}

    /// In sRGB and in the flipbook's proportions. Data is shown as it is stored.
    Result<QImage> render(const FlipbookShot& shot);

private:
    using Texels = std::shared_ptr<const Image>;

    /// Colour comes linear, since a GPU decodes sRGB before it filters.
    Result<Texels> load(const BakedTexture& texture, int frame);

    Flipbook m_flipbook;
    Path m_folder;
    /// By file. Only what the last picture used is kept, so a sequence of any length fits.
    std::map<std::string, Texels> m_used;
    std::map<std::string, Texels> m_usedBefore;
};

} // namespace seafire

#include "core/media/lettering.h"

#include <fontconfig/fontconfig.h>
#include <freetype/freetype.h>
#include <glm/common.hpp>

#include <algorithm>
#include <map>

namespace seafire {
namespace {

struct Glyph {
    Raster<uint8_t> coverage;
    glm::ivec2 corner{0}; ///< The lower left one, from the pen.
    int advance = 0;
};

std::u32string codePoints(std::string_view utf8) {
    std::u32string points;
    while (!utf8.empty()) {
        FcChar32 point = 0;
        const int length = FcUtf8ToUcs4(reinterpret_cast<const FcChar8*>(utf8.data()), &point,
                                        static_cast<int>(utf8.size()));
        points += length > 0 ? std::max<char32_t>(point, U' ') : U'?';
        utf8.remove_prefix(std::max(length, 1));
    }
    return points;
}

} // namespace

struct Lettering::Fonts {
    int height = 0;
    std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config{FcInitLoadConfigAndFonts(),
                                                                 &FcConfigDestroy};
    std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> ranked{nullptr, &FcFontSetDestroy};
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library{nullptr, &FT_Done_FreeType};
    std::map<char32_t, Glyph> glyphs;

    /// The best font that has the character, or else the best of all, which draws a box.
    [[nodiscard]] FcPattern* fontFor(char32_t point) const {
        for (int index = 0; index < ranked->nfont; ++index) {
            FcCharSet* characters = nullptr;
            if (FcPatternGetCharSet(ranked->fonts[index], FC_CHARSET, 0, &characters) == FcResultMatch &&
                FcCharSetHasChar(characters, point) != 0) {
                return ranked->fonts[index];
            }
        }
        return ranked->fonts[0];
    }

    [[nodiscard]] Glyph render(char32_t point) const {
        const FcPattern* font = fontFor(point);
        FcChar8* file = nullptr;
        int index = 0;
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        FT_Face face = nullptr;
        if (FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch ||
            FT_New_Face(library.get(), reinterpret_cast<const char*>(file), index, &face) != 0) {
            return {};
        }
        const std::unique_ptr<FT_FaceRec_, decltype(&FT_Done_Face)> owned(face, &FT_Done_Face);
        if (FT_Set_Pixel_Sizes(face, 0, height) != 0 ||
            FT_Load_Char(face, point, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP) != 0) {
            return {};
        }
        const FT_Bitmap& bitmap = face->glyph->bitmap;
        const glm::ivec2 size(bitmap.width, bitmap.rows);
        Glyph glyph{{size, 1},
                    {face->glyph->bitmap_left, face->glyph->bitmap_top - size.y},
                    static_cast<int>((face->glyph->advance.x + 32) / 64)};
        for (int y = 0; y < size.y && size.x > 0; ++y) {
            std::copy_n(bitmap.buffer + (size.y - 1 - y) * bitmap.pitch, size.x, &glyph.coverage.at(0, y));
        }
        return glyph;
    }

    const Glyph& glyphOf(char32_t point) {
        const auto found = glyphs.find(point);
        return found != glyphs.end() ? found->second : glyphs[point] = render(point);
    }

    std::u32string elided(std::u32string text, int width) {
        int excess = -width;
        for (const char32_t point : text) {
            excess += glyphOf(point).advance;
        }
        if (excess <= 0) {
            return text;
        }
        for (excess += glyphOf(U'…').advance; excess > 0 && !text.empty(); text.erase(text.size() / 2, 1)) {
            excess -= glyphOf(text[text.size() / 2]).advance;
        }
        return text.insert((text.size() + 1) / 2, 1, U'…');
    }
};

Lettering::Lettering(std::unique_ptr<Fonts> fonts) : m_fonts(std::move(fonts)) {}
Lettering::Lettering(Lettering&&) noexcept = default;
Lettering& Lettering::operator=(Lettering&&) noexcept = default;
Lettering::~Lettering() = default;

Result<Lettering> Lettering::open(int height) {
    auto fonts = std::make_unique<Fonts>();
    fonts->height = height;
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wanted(
        FcNameParse(reinterpret_cast<const FcChar8*>("Inter,sans-serif:scalable=true")), &FcPatternDestroy);
    if (FT_Library library = nullptr; wanted && fonts->config && FT_Init_FreeType(&library) == 0) {
        fonts->library.reset(library);
        FcConfigSubstitute(fonts->config.get(), wanted.get(), FcMatchPattern);
        FcDefaultSubstitute(wanted.get());
        FcResult result = FcResultMatch;
        fonts->ranked.reset(FcFontSort(fonts->config.get(), wanted.get(), FcTrue, nullptr, &result));
    }
    if (!fonts->ranked || fonts->ranked->nfont == 0) {
        return failure(problem("font.missing", "there is no font for labels; install one, such as DejaVu"));
    }
    return Lettering(std::move(fonts));
}

void Lettering::draw(Picture& picture, std::string_view utf8, glm::ivec2 start, int width, glm::vec3 color) {
    for (const char32_t point : m_fonts->elided(codePoints(utf8), width)) {
        const Glyph& glyph = m_fonts->glyphOf(point);
        const glm::ivec2 corner = start + glyph.corner;
        const glm::ivec2 end = glm::min(corner + glyph.coverage.size, picture.size);
        for (int y = std::max(corner.y, 0); y < end.y; ++y) {
            for (int x = std::max(corner.x, 0); x < end.x; ++x) {
                const float cover = static_cast<float>(glyph.coverage.at(x - corner.x, y - corner.y)) / 255;
                for (int channel = 0; channel < 3; ++channel) {
                    uint8_t& sample = picture.at(x, y, channel);
                    sample = static_cast<uint8_t>(
                        std::lround(glm::mix<float>(sample, 255 * color[channel], cover)));
                }
            }
        }
        start.x += glyph.advance;
    }
}

} // namespace seafire

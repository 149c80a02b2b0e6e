#include "core/sweep/contact_sheet.h"

#include "core/media/image_file.h"
#include "core/media/lettering.h"

#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>

#include <algorithm>

namespace seafire {
namespace {

constexpr int gap = 16;
constexpr int fontHeight = 15;
constexpr int lineHeight = 21;
constexpr glm::vec3 paper(0.13F, 0.135F, 0.15F);
constexpr glm::vec3 ink(0.88F, 0.89F, 0.91F);
constexpr glm::vec3 warning(1, 0.45F, 0.4F);

void setPixel(Picture& sheet, glm::ivec2 pixel, glm::vec3 srgb) {
    for (int channel = 0; channel < 4; ++channel) {
        sheet.at(pixel.x, pixel.y, channel) = channel < 3 ? std::lround(255 * srgb[channel]) : 255;
    }
}

void fill(Picture& sheet, glm::ivec2 corner, glm::ivec2 size, glm::vec3 srgb) {
    for (int index = 0; index < size.x * size.y; ++index) {
        setPixel(sheet, corner + glm::ivec2(index % size.x, index / size.x), srgb);
    }
}

glm::ivec2 fitted(glm::ivec2 size, glm::ivec2 room) {
    const glm::vec2 scales = glm::vec2(room) / glm::vec2(size);
    return glm::max(glm::ivec2(glm::round(glm::vec2(size) * std::min(scales.x, scales.y))), 1);
}

/// Averages in linear light, or sparks would dim.
void paste(Picture& sheet, const Image& picture, glm::ivec2 corner, glm::ivec2 room) {
    const glm::ivec2 size = fitted(picture.size, room);
    for (int index = 0; index < size.x * size.y; ++index) {
        const glm::ivec2 pixel(index % size.x, index / size.x);
        const glm::ivec2 first = pixel * picture.size / size;
        const glm::ivec2 count = glm::max((pixel + 1) * picture.size / size - first, 1);
        glm::vec3 sum(0);
        for (int at = 0; at < count.x * count.y; ++at) {
            const glm::ivec2 from = first + glm::ivec2(at % count.x, at / count.x);
            sum += glm::convertSRGBToLinear(glm::vec3(
                picture.at(from.x, from.y, 0), picture.at(from.x, from.y, 1), picture.at(from.x, from.y, 2)));
        }
        setPixel(sheet, corner + (room - size) / 2 + pixel,
                 glm::convertLinearToSRGB(sum / static_cast<float>(count.x * count.y)));
    }
}

/// Tiles take the shape of the first picture, and shrink when there are many.
Result<glm::ivec2> tileSize(const std::vector<SheetTile>& tiles, glm::ivec2 grid) {
    constexpr int largest = 480;
    constexpr int smallest = 160;
    constexpr int wantedSheetSide = 4096;
    const glm::ivec2 room(std::clamp(wantedSheetSide / std::max(grid.x, grid.y), smallest, largest));
    const auto shown =
        std::find_if(tiles.begin(), tiles.end(), [](const SheetTile& tile) { return !tile.picture.empty(); });
    if (shown == tiles.end()) {
        return glm::ivec2(room.x, room.y / 2);
    }
    return decodeImage(shown->picture).map([&](const Image& picture) {
        const int own = std::max({picture.size.x, picture.size.y, smallest});
        return glm::max(fitted(picture.size, glm::min(room, own)), {smallest, 2 * lineHeight});
    });
}

} // namespace

Result<Picture> drawContactSheet(const std::string& title, const std::vector<SheetTile>& tiles, int columns) {
    const glm::ivec2 grid(columns, (static_cast<int>(tiles.size()) + columns - 1) / columns);
    Result<Lettering> lettering = Lettering::open(fontHeight);
    const Result<glm::ivec2> size =
        lettering.and_then([&](const Lettering&) { return tileSize(tiles, grid); });
    if (!size) {
        return failure(size.error());
    }
    int lines = 0;
    for (const SheetTile& tile : tiles) {
        lines = std::max(lines, static_cast<int>(tile.labels.size()));
    }
    const glm::ivec2 pitch = *size + glm::ivec2(gap, gap + lines * lineHeight);
    const int heading = lineHeight + gap;
    Picture sheet(grid * pitch + glm::ivec2(gap, gap + heading), 4);
    fill(sheet, {0, 0}, sheet.size, paper);
    lettering->draw(sheet, title, {gap, sheet.size.y - gap - fontHeight}, sheet.size.x - 2 * gap, ink);

    for (int index = 0; const SheetTile& tile : tiles) {
        const glm::ivec2 corner = glm::ivec2(index % columns, grid.y - 1 - index / columns) * pitch +
                                  glm::ivec2(gap, gap + lines * lineHeight);
        if (tile.picture.empty()) {
            fill(sheet, corner, *size, glm::vec3(0));
            lettering->draw(sheet, "failed", corner + glm::ivec2(gap, size->y / 2), size->x, warning);
        } else if (const Result<Image> picture = decodeImage(tile.picture)) {
            paste(sheet, *picture, corner, *size);
        } else {
            return failure(picture.error());
        }
        for (int line = 1; const std::string& label : tile.labels) {
            lettering->draw(sheet, label, corner - glm::ivec2(0, line++ * lineHeight), size->x, ink);
        }
        ++index;
    }
    return sheet;
}

} // namespace seafire

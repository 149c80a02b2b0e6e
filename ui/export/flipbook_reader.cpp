#include "ui/export/flipbook_reader.h"

#include "core/export/player.h"
#include "core/media/image_file.h"

#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <array>
#include <cmath>
#include <utility>

namespace seafire {
namespace {

float decodeSrgb(float encoded) {
    return glm::convertSRGBToLinear(glm::vec<1, float>(encoded)).x;
}

/// `value` from 0 to 1 as a whole number up to `most`. NaN is 0.
int quantised(float value, int most) {
    return static_cast<int>(std::lrint((value > 0 ? std::min(value, 1.0F) : 0) * static_cast<float>(most)));
}

int encodeSrgb(float linear) {
    constexpr int levels = 8191;
    static const std::vector<uint8_t> table = [] {
        std::vector<uint8_t> bytes;
        for (int level = 0; level <= levels; ++level) {
            const float light = static_cast<float>(level) / levels;
            bytes.push_back(quantised(glm::convertLinearToSRGB(glm::vec<1, float>(light), 2.4F).x, 255));
        }
        return bytes;
    }();
    return table[quantised(linear, levels)];
}

/// Filters linearly, and clamps at the edges. Like all texture coordinates here, `uv` has y up.
glm::vec4 sample(const Image& image, glm::vec2 uv) {
    const glm::vec2 place =
        glm::clamp(uv * glm::vec2(image.size) - 0.5F, glm::vec2(0), glm::vec2(image.size - 1));
    const glm::ivec2 low(place);
    const glm::ivec2 high = glm::min(low + 1, image.size - 1);
    const glm::vec2 share = place - glm::vec2(low);
    const auto texel = [&](int x, int y) {
        return glm::make_vec4(&image.samples[4 * (static_cast<size_t>(y) * image.size.x + x)]);
    };
    return glm::mix(glm::mix(texel(low.x, low.y), texel(high.x, low.y), share.x),
                    glm::mix(texel(low.x, high.y), texel(high.x, high.y), share.x), share.y);
}

/// One frame of a texture, on its way to or from another.
struct Layer {
    const Image* texels = nullptr;
    const Image* motion = nullptr;
    glm::vec2 corner{0}; ///< Of its cell, in cells.
    glm::vec2 grid{1};
    glm::vec2 content{1};
    glm::vec2 slide{0}; ///< How far a motion texel at its greatest moves the look-up.
    float weight = 1;

    [[nodiscard]] glm::vec2 inAtlas(glm::vec2 uv) const {
        return (corner + glm::clamp(0.5F + (uv - 0.5F) * content, 0.0F, 1.0F)) / grid;
    }

    [[nodiscard]] glm::vec4 at(glm::vec2 uv) const {
        if (motion != nullptr) {
            uv += (255.0F * glm::vec2(sample(*motion, inAtlas(uv))) - 128.0F) / 127.0F * slide;
        }
        return sample(*texels, inAtlas(uv));
    }
};

/// In linear light.
float backdropAt(Backdrop backdrop, int x, int y) {
    constexpr int square = 12;
    static const std::array<float, 3> greys = {decodeSrgb(0.16F), decodeSrgb(0.24F),
                                               decodeSrgb(128.0F / 255)};
    switch (backdrop) {
    case Backdrop::Chequerboard:
        return greys.at((x / square + y / square) % 2);
    case Backdrop::Grey:
        return greys.back();
    case Backdrop::White:
        return 1;
    case Backdrop::Black:
        break;
    }
    return 0;
}

QImage paint(const Flipbook& flipbook, const BakedTexture& texture, const std::vector<Layer>& layers,
             QSize size, Backdrop backdrop) {
    const bool layered = texture.role == "color";
    const bool light = layered || texture.srgb;
    const auto intensity = static_cast<float>(layered ? flipbook.intensity : 1);
    const glm::vec2 pixels(size.width(), size.height());
    // Several samples to a pixel stand in for mip levels.
    const Layer& first = layers.front();
    const glm::vec2 density = glm::vec2(first.texels->size) / first.grid * first.content / pixels;
    const int side = std::clamp(static_cast<int>(std::max(density.x, density.y) / 2) + 1, 1, 4);

    QImage picture(size, QImage::Format_RGB32);
    for (int y = 0; y < size.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(picture.scanLine(size.height() - 1 - y));
        for (int x = 0; x < size.width(); ++x) {
            glm::vec4 sum(0);
            for (int index = 0; index < side * side; ++index) {
                const glm::vec2 offset =
                    (glm::vec2(glm::ivec2(index % side, index / side)) + 0.5F) / static_cast<float>(side);
                for (const Layer& layer : layers) {
                    const glm::vec4 texel = layer.at((glm::vec2(x, y) + offset) / pixels);
                    const float gain = intensity * (layered && !flipbook.premultiplied ? texel.a : 1);
                    sum += layer.weight * glm::vec4(glm::vec3(texel) * gain, texel.a);
                }
            }
            sum /= static_cast<float>(side * side);
            const glm::vec3 shown = glm::vec3(sum) + (layered ? (1 - sum.a) * backdropAt(backdrop, x, y) : 0);
            line[x] = light ? qRgb(encodeSrgb(shown.r), encodeSrgb(shown.g), encodeSrgb(shown.b))
                            : qRgb(quantised(shown.r, 255), quantised(shown.g, 255), quantised(shown.b, 255));
        }
    }
    return picture;
}

} // namespace

Result<FlipbookReader::Texels> FlipbookReader::load(const BakedTexture& texture, int frame) {
    // A gigabyte, as floats.
    constexpr int64_t mostTexels = int64_t(8192) * 8192;
    const std::string file = m_flipbook.fileOf(texture, frame);
    if (!m_used.contains(file) && m_usedBefore.contains(file)) {
        m_used.insert(m_usedBefore.extract(file));
    }
    if (m_used.contains(file)) {
        return m_used[file];
    }
    if (static_cast<int64_t>(texture.size.x) * texture.size.y > mostTexels) {
        return failure({problem("flipbook.large", "is too large to play here, at %1 by %2 texels",
                                texture.size.x, texture.size.y)},
                       file);
    }
    return decodeImage(m_folder / file).map([&](Image image) {
        for (size_t index = 0; index < image.samples.size(); ++index) {
            float& value = image.samples[index];
            value = !std::isfinite(value) ? 0 : texture.srgb && index % 4 < 3 ? decodeSrgb(value) : value;
        }
        return m_used[file] = std::make_shared<const Image>(std::move(image));
    });
}

Result<QImage> FlipbookReader::render(const FlipbookShot& shot) {
    const Flipbook& book = m_flipbook;
    const BakedTexture& texture = book.textures.at(shot.texture);
    const bool inCell = texture.animated() && !shot.wholeFile;
    const int current = std::clamp(static_cast<int>(shot.frame), 0, book.frames - 1);
    const int next = book.loop ? (current + 1) % book.frames : std::min(current + 1, book.frames - 1);
    const bool between = inCell && next != current && shot.frame > current;
    const float share = between ? static_cast<float>(shot.frame - current) : 0;
    const BakedTexture* motion = between && shot.glides ? book.find("motion") : nullptr;

    m_usedBefore = std::exchange(m_used, {});
    std::vector<Layer> layers;
    for (int side = 0; side < (between ? 2 : 1); ++side) {
        const int frame = side == 0 ? current : next;
        const Result<Texels> texels = load(texture, frame);
        const Result<Texels> vectors = texels && motion != nullptr ? load(*motion, frame) : texels;
        if (!vectors) {
            return failure(vectors.error());
        }
        Layer& layer =
            layers.emplace_back(Layer{texels->get(), motion != nullptr ? vectors->get() : nullptr});
        if (inCell) {
            const int cell = book.sequence ? 0 : frame;
            layer.corner = glm::ivec2(cell % book.grid.x, book.grid.y - 1 - cell / book.grid.x);
            layer.grid = book.grid;
            layer.content = contentShare(book);
            layer.slide = motionUpwards(book) * (static_cast<float>(side) - share);
            layer.weight = side == 0 ? 1 - share : share;
        }
    }
    // An atlas's vectors are not needed on a whole frame, but will be again just after it.
    if (!book.sequence && m_usedBefore.size() == 1 && m_used.size() == 1) {
        m_used.merge(m_usedBefore);
    }
    m_usedBefore.clear();

    const glm::vec2 shape = inCell || texture.role == "flow" ? book.worldSize : glm::vec2(texture.size);
    constexpr int leastSide = 24;
    const QSize size = QSizeF(shape.x, shape.y).scaled(shot.room, Qt::KeepAspectRatio).toSize();
    return paint(book, texture, layers, size.expandedTo({leastSide, leastSide}), shot.backdrop);
}

} // namespace seafire

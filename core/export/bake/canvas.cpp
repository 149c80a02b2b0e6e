#include "core/export/bake/canvas.h"

#include "core/media/image_file.h"

#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace seafire {
namespace {

template <typename Sample>
class ChannelEncoder {
public:
    ChannelEncoder(const BakedTexture& texture, int index) : m_srgb(texture.srgb && index < 3) {
        const BakedChannel& channel = texture.channels[index];
        // A channel with no range decodes to zero whatever it holds, but others' shaders expect the middle.
        const bool vector = channel.name.starts_with("motion.");
        m_gain = channel.scale > 0 ? static_cast<float>(1 / channel.scale) : 0;
        m_zero = channel.scale > 0 ? static_cast<float>(-channel.offset / channel.scale)
                                   : (vector ? 128.0F / 255 : 0);
    }

    Sample operator()(float value) const {
        const float texel = m_zero + m_gain * value;
        if constexpr (std::is_floating_point_v<Sample>) {
            return texel;
        } else {
            const float held = std::clamp(texel, 0.0F, 1.0F);
            const float encoded =
                m_srgb && held > 0 ? glm::convertLinearToSRGB(glm::vec<1, float>(held)).x : held;
            return static_cast<Sample>(std::lround(encoded * std::numeric_limits<Sample>::max()));
        }
    }

private:
    bool m_srgb;
    float m_gain = 1;
    float m_zero = 0;
};

template <typename Sample>
Raster<Sample> blank(const BakedTexture& texture) {
    // A PNG of two channels would be grey and alpha.
    const auto count = static_cast<int>(texture.channels.size());
    Raster<Sample> raster(texture.size, count == 2 ? 3 : count);
    for (int channel = 0; channel < count; ++channel) {
        const bool outwards = texture.role == "normal" && channel == 2;
        const Sample empty = ChannelEncoder<Sample>(texture, channel)(outwards ? 1 : 0);
        for (size_t index = channel; empty != 0 && index < raster.samples.size(); index += raster.channels) {
            raster.samples[index] = empty;
        }
    }
    return raster;
}

template <typename Sample>
void paintOn(Raster<Sample>& raster, const BakedTexture& texture, const Image& values, glm::ivec2 corner) {
    for (int channel = 0; channel < values.channels; ++channel) {
        const ChannelEncoder<Sample> encoder(texture, channel);
        for (int y = 0; y < values.size.y; ++y) {
            for (int x = 0; x < values.size.x; ++x) {
                raster.at(corner.x + x, corner.y + y, channel) = encoder(values.at(x, y, channel));
            }
        }
    }
}

} // namespace

TexelCanvas::TexelCanvas(BakedTexture texture) : m_texture(std::move(texture)) {
    if (m_texture.bits == 8) {
        m_texels = blank<uint8_t>(m_texture);
    } else if (m_texture.bits == 16) {
        m_texels = blank<uint16_t>(m_texture);
    } else {
        m_texels = blank<float>(m_texture);
    }
}

void TexelCanvas::paint(const Image& values, glm::ivec2 corner) {
    std::visit([&](auto& raster) { paintOn(raster, m_texture, values, corner); }, m_texels);
}

Result<std::string> TexelCanvas::encode() const {
    return std::visit(
        [&](const auto& raster) {
            if constexpr (std::is_same_v<decltype(raster), const Image&>) {
                return encodeExr(raster);
            } else {
                return encodePngAs(raster, m_texture.srgb ? PngContent::Color : PngContent::Data);
            }
        },
        m_texels);
}

} // namespace seafire

#include "core/export/bake/sheets.h"

#include "core/export/bake/dilate.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <future>

namespace seafire {
namespace {

/// `texel` is a texel's size in metres.
Image normalsOf(const Image& height, glm::vec2 texel, bool greenUp) {
    Image normals(height.size, 3);
    for (int y = 0; y < height.size.y; ++y) {
        for (int x = 0; x < height.size.x; ++x) {
            const glm::ivec2 low = glm::max(glm::ivec2(x, y) - 1, 0);
            const glm::ivec2 high = glm::min(glm::ivec2(x, y) + 1, height.size - 1);
            const glm::vec2 rise(height.at(high.x, y) - height.at(low.x, y),
                                 height.at(x, high.y) - height.at(x, low.y));
            const glm::vec2 slope = rise / (glm::vec2(high - low) * texel);
            const glm::vec3 normal = glm::normalize(glm::vec3(-slope.x, greenUp ? -slope.y : slope.y, 1));
            std::copy_n(&normal.x, 3, &normals.at(x, y));
        }
    }
    return normals;
}

/// Averaging and blending leave normals short.
Image unitNormals(const Image& mixed, bool greenUp) {
    Image normals = firstChannels(mixed, 3);
    for (size_t index = 0; index < normals.samples.size(); index += 3) {
        float* xyz = &normals.samples[index];
        const glm::vec3 normal = glm::normalize(glm::vec3(xyz[0], greenUp ? xyz[1] : -xyz[1], xyz[2]));
        std::copy_n(&normal.x, 3, xyz);
    }
    return normals;
}

/// About how many levels of sRGB a step of 1/255 in linear light makes.
float srgbSlope(float light) {
    constexpr float steepest = 12.92F;
    return std::min(0.57F / std::sqrt(std::max(light, 1e-6F)), steepest);
}

/// Over white, rounding alpha to 8 bits shows in a dark channel. Colour takes up what exceeds one level, as
/// long as that leaves the error fainter over black.
Image withRoundedAlpha(Image layer) {
    for (size_t index = 0; index < layer.samples.size(); index += 4) {
        float* rgba = &layer.samples[index];
        const float alpha = std::clamp(rgba[3], 0.0F, 1.0F);
        rgba[3] = std::round(255 * alpha) / 255;
        const float error = rgba[3] - alpha;
        for (int channel = 0; channel < 3 && error != 0; ++channel) {
            const float overWhite = srgbSlope(rgba[channel] + 1 - alpha);
            if (const float levels = 255 * std::abs(error) * overWhite; levels > 1) {
                rgba[channel] +=
                    error * std::min(1 - 1 / levels, overWhite / (overWhite + srgbSlope(rgba[channel])));
            }
        }
    }
    return layer;
}

} // namespace

SheetWriter::SheetWriter(const BakeRecipe& recipe, Flipbook flipbook, OutputFolder& output)
    : m_recipe(recipe), m_flipbook(std::move(flipbook)), m_output(output) {
    for (size_t sheet = 0; sheet < recipe.sheets.size() && !m_flipbook.sequence; ++sheet) {
        m_atlases.emplace_back(m_flipbook.textures[sheet]);
    }
}

Image SheetWriter::valuesOf(const SheetRecipe& sheet, const BakeFrame& frame) const {
    const Image& first = frame.at(sheet.channels.front().source);
    if (sheet.role == "normal") {
        const bool greenUp = m_flipbook.conventions.normalGreenUp;
        return sheet.channels.size() == 1 ? normalsOf(first, m_flipbook.worldSize / contentSize(), greenUp)
                                          : unitNormals(first, greenUp);
    }
    if (sheet.role == "color") {
        if (!m_flipbook.premultiplied) {
            return unpremultiplied(first);
        }
        return m_recipe.bits == 8 ? withRoundedAlpha(first) : first;
    }
    Image values(first.size, static_cast<int>(sheet.channels.size()));
    for (int index = 0; const auto& [source, channel] : sheet.channels) {
        const Image& image = frame.at(source);
        const bool flipped = source == motionSource && channel == 1 && !m_flipbook.conventions.vectorGreenUp;
        for (size_t texel = 0; texel < values.samples.size() / values.channels; ++texel) {
            const float value = image.samples[texel * image.channels + channel];
            values.samples[texel * values.channels + index] = flipped ? -value : value;
        }
        ++index;
    }
    return values;
}

Status SheetWriter::write(const TexelCanvas& canvas, const std::string& name) {
    return canvas.encode().and_then(
        [&](const std::string& bytes) { return m_output.write(m_recipe.job.folder + name, bytes); });
}

Status SheetWriter::add(int index, BakeFrame frame) {
    if (m_recipe.traced && m_recipe.layer() != nullptr) {
        dilateMotion(frame.at(motionSource), frame.at(m_recipe.layer()->name), contentSize());
    }
    const glm::ivec2 grid = m_flipbook.grid;
    const glm::ivec2 cell(index % grid.x, grid.y - 1 - index / grid.x);
    Status status;
    for (size_t sheet = 0; status && sheet < m_recipe.sheets.size(); ++sheet) {
        const Image values = valuesOf(m_recipe.sheets[sheet], frame);
        if (m_flipbook.sequence) {
            TexelCanvas canvas(m_flipbook.textures[sheet]);
            canvas.paint(values);
            status = write(canvas, m_flipbook.fileOf(m_flipbook.textures[sheet], index));
        } else {
            m_atlases[sheet].paint(values, cell * m_flipbook.cellSize);
        }
    }
    return status;
}

Status SheetWriter::finish() {
    std::vector<std::future<Status>> writes;
    writes.reserve(m_atlases.size());
    for (size_t sheet = 0; sheet < m_atlases.size(); ++sheet) {
        writes.push_back(std::async(std::launch::async, [this, sheet] {
            return write(m_atlases[sheet], m_flipbook.textures[sheet].file);
        }));
    }
    Status status;
    for (std::future<Status>& written : writes) {
        status = status.and_then([&] { return written.get(); });
    }
    return status;
}

} // namespace seafire

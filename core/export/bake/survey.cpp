#include "core/export/bake/survey.h"

#include "core/export/bake/dilate.h"
#include "core/text.h"

#include <fmt/core.h>

#include <cmath>

namespace seafire {
namespace {

/// Frames are drawn again with their final gutter, where their extremes come out a little different.
constexpr double headroom = 1.02;

/// Up to three significant digits, so that a number typed into a material by hand is still exact.
double roundedUp(double value) {
    if (value <= 0) {
        return 0;
    }
    const double unit = std::pow(10.0, std::floor(std::log10(value)) - 2);
    return parseNumber(fmt::format("{:.3g}", std::ceil(value / unit) * unit)).value();
}

/// Eight bits have no middle, so zero lies at 128 and 0 goes unused.
BakedChannel aboutZero(BakedChannel channel, double greatest) {
    channel.offset = -greatest * 128 / 127;
    channel.scale = greatest * 255 / 127;
    return channel;
}

/// The content shrinks as the gutter grows, and its vectors with it.
int gutterFor(const Flipbook& flipbook, glm::dvec2 longest) {
    const glm::dvec2 cell = flipbook.cellSize;
    const glm::dvec2 needed = (static_cast<double>(flipbook.gutter) + longest * cell) / (1.0 + 2.0 * longest);
    const int most = std::max(static_cast<int>(std::min(cell.x, cell.y) / 4), flipbook.gutter);
    return std::min(static_cast<int>(std::ceil(std::max(needed.x, needed.y))), most);
}

} // namespace

void Survey::add(const BakeFrame& frame) {
    const Image* layer = m_recipe.layer() != nullptr ? &frame.at(m_recipe.layer()->name) : nullptr;
    for (const auto& [name, image] : frame) {
        std::array<Range, 4> ranges = m_ranges[name];
        const bool onlyShown = name == motionSource && layer != nullptr;
        for (size_t texel = 0; texel < image.samples.size() / image.channels; ++texel) {
            if (onlyShown && presenceOf(*layer, texel) < faintest) {
                continue;
            }
            for (int channel = 0; channel < image.channels; ++channel) {
                const float value = image.samples[texel * image.channels + channel];
                ranges[channel] = {std::min(ranges[channel].least, value),
                                   std::max(ranges[channel].greatest, value)};
            }
        }
        m_ranges[name] = ranges;
    }
    if (layer == nullptr || m_recipe.flipbook.premultiplied) {
        return;
    }
    for (size_t index = 0; index < layer->samples.size(); index += 4) {
        const float light = *std::max_element(&layer->samples[index], &layer->samples[index + 3]);
        const float alpha = layer->samples[index + 3];
        m_light += light;
        m_emitted += std::max(light - alpha * m_recipe.brightestSurface, 0.0);
        m_straightPeak = std::max(m_straightPeak, light / std::max(alpha, faintest));
    }
}

double Survey::intensity() const {
    if (m_recipe.bits == 32 || m_recipe.intensity > 0) {
        return m_recipe.bits == 32 ? 1 : m_recipe.intensity;
    }
    const auto& ranges = m_ranges.at(m_recipe.sources.front().name);
    const double peak =
        std::max({ranges[0].greatest, ranges[1].greatest, ranges[2].greatest, m_straightPeak});
    return std::min(peak > 1 ? roundedUp(peak * headroom) : 1, m_recipe.lightCeiling());
}

BakedChannel Survey::describeChannel(const Plan& plan, const Flipbook& flipbook, const std::string& role,
                                     const SourceChannel& channel) const {
    const BakeSource* source = findNamed(m_recipe.sources, channel.source);
    BakedChannel described{(source != nullptr ? source->buffer.name : motionSource) + "." +
                           "rgba"[channel.channel]};
    if (source == nullptr) {
        return aboutZero(described, flipbook.motionScale);
    }
    if (role == "color") {
        described.scale = channel.channel < 3 ? flipbook.intensity : 1;
        return described;
    }
    described.unit = plan.fields[source->buffer.raw].unit;
    const bool alpha = source->treatment == Treatment::Layer && channel.channel == 3;
    if (m_recipe.bits == 32 || alpha) {
        return described;
    }
    if (role == "caustics") {
        // One scale for all three keeps the map white. A rare focus must not use up 8 bits.
        constexpr double mostWithEightBits = 6;
        const auto& ranges = m_ranges.at(channel.source);
        const double peak =
            roundedUp(headroom * std::max({ranges[0].greatest, ranges[1].greatest, ranges[2].greatest}));
        described.scale = m_recipe.bits == 8 ? std::min(peak, mostWithEightBits) : peak;
        return described;
    }
    const Range range = m_ranges.at(channel.source)[channel.channel];
    const double greatest = roundedUp(headroom * std::max(range.greatest, -range.least));
    described.scale = greatest;
    return range.least < 0 ? aboutZero(described, greatest) : described;
}

Result<Flipbook> Survey::describe(const Plan& plan) const {
    constexpr double mostEmitted = 0.05;
    if (m_emitted > mostEmitted * m_light) {
        return failure(problem("bake.straight",
                               "%1% of this effect's light is brighter than its alpha, which straight alpha "
                               "cannot hold; use premultiplied",
                               std::round(100 * m_emitted / m_light))
                           .on(m_recipe.node, "alpha"));
    }

    Flipbook flipbook = m_recipe.flipbook;
    if (m_recipe.sheets.front().role == "color") {
        const auto& ranges = m_ranges.at(m_recipe.sources.front().name);
        flipbook.peak = roundedUp(std::max({ranges[0].greatest, ranges[1].greatest, ranges[2].greatest}));
        flipbook.intensity = intensity();
    }
    if (m_recipe.traced) {
        const auto& ranges = m_ranges.at(motionSource);
        const glm::dvec2 longest = headroom * glm::dvec2(std::max(ranges[0].greatest, -ranges[0].least),
                                                         std::max(ranges[1].greatest, -ranges[1].least));
        flipbook.motionScale = roundedUp(std::max(longest.x, longest.y));
        flipbook.gutter = flipbook.gutter > 0 ? gutterFor(flipbook, longest) : 0;
    }
    for (const SheetRecipe& sheet : m_recipe.sheets) {
        const bool light = sheet.role == "color" || sheet.role == "caustics";
        BakedTexture texture{sheet.role, m_recipe.textureName(sheet.role, flipbook.sequence),
                             flipbook.grid * flipbook.cellSize, light && m_recipe.bits != 32, m_recipe.bits};
        if (sheet.role == "normal") {
            texture.channels = {{"normal.r", "", -1, 2}, {"normal.g", "", -1, 2}, {"normal.b", "", -1, 2}};
        } else {
            for (const SourceChannel& channel : sheet.channels) {
                texture.channels.push_back(describeChannel(plan, flipbook, sheet.role, channel));
            }
        }
        flipbook.textures.push_back(std::move(texture));
    }
    return flipbook;
}

} // namespace seafire

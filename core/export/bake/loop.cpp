#include "core/export/bake/loop.h"

#include "core/export/bake/dilate.h"
#include "core/export/bake/histogram.h"

#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

#include <algorithm>

namespace seafire {
namespace {

/// How far a frame's contrast may be from that of the unlooped frame, as a logarithm.
constexpr double tolerance = 0.075;

/// A texel's luminance in linear light, where the brightest parts make the contrast, and as a screen shows
/// it, where the faint ones do.
glm::dvec2 brightnessOf(const Image& color, size_t index, float ceiling) {
    const glm::vec3 rgb(color.samples[index], color.samples[index + 1], color.samples[index + 2]);
    const float light = glm::dot(glm::min(rgb, ceiling), {0.2126F, 0.7152F, 0.0722F});
    return {light, light > 0 ? glm::convertLinearToSRGB(glm::vec<1, float>(light)).x : 0};
}

/// Each texel moves with whichever picture shows more there.
Image blendMotion(const BakeRecipe& recipe, const BakeFrame& from, const BakeFrame& to, float weight) {
    const auto presence = [&](const BakeFrame& frame) {
        const Image* layer = recipe.layer() != nullptr ? &frame.at(recipe.layer()->name) : nullptr;
        return [layer](size_t texel) { return layer != nullptr ? presenceOf(*layer, texel) + 1e-9F : 1; };
    };
    const auto presenceOfFrom = presence(from);
    const auto presenceOfTo = presence(to);
    Image motion = from.at(motionSource);
    const Image& other = to.at(motionSource);
    for (size_t index = 0; index < motion.samples.size(); ++index) {
        const float share = weight * presenceOfTo(index / 2);
        const float rest = (1 - weight) * presenceOfFrom(index / 2);
        motion.samples[index] = glm::mix(motion.samples[index], other.samples[index], share / (share + rest));
    }
    return motion;
}

} // namespace

LoopCloser::LoopCloser(const BakeRecipe& recipe)
    : m_recipe(recipe), m_color(recipe.sheets.front().role == "color" ? recipe.sources.front().name : ""),
      m_ceiling(static_cast<float>(recipe.lightCeiling())) {}

glm::dvec2 LoopCloser::contrastOf(const Image& color) const {
    glm::dvec2 sum(0);
    glm::dvec2 squares(0);
    for (size_t index = 0; index < color.samples.size(); index += 4) {
        const glm::dvec2 brightness = brightnessOf(color, index, m_ceiling);
        sum += brightness;
        squares += brightness * brightness;
    }
    const double count = static_cast<double>(color.size.x) * color.size.y;
    constexpr double flat = 1e-10;
    return glm::sqrt(glm::max(squares / count - sum * sum / (count * count), flat));
}

double LoopCloser::mismatch(const Image& color, const Image& other) const {
    const glm::dvec2 logarithms = glm::abs(glm::log(contrastOf(color) / contrastOf(other)));
    return std::max(logarithms.x, logarithms.y);
}

void LoopCloser::holdContrast(Image& color, const Image& own, double allowed) const {
    // Contrast does not follow the grade in proportion, so it may take a few rounds.
    constexpr int mostRounds = 4;
    constexpr double slack = 0.005;
    for (int round = 0; round < mostRounds; ++round) {
        const double found = mismatch(color, own);
        if (found < allowed + slack) {
            return;
        }
        color = regraded(color, color, own, 1 - allowed / found);
    }
}

double LoopCloser::changeTo(const Image& color) const {
    glm::dvec2 squares(0);
    for (size_t at = 0; at < color.samples.size(); at += 4) {
        const glm::dvec2 step = brightnessOf(color, at, m_ceiling) - brightnessOf(m_last, at, m_ceiling);
        squares += step * step;
    }
    const glm::dvec2 change =
        glm::sqrt(squares / (static_cast<double>(color.size.x) * color.size.y)) / contrastOf(color);
    return std::min(change.x, change.y);
}

void LoopCloser::observe(int index, const BakeFrame& frame) {
    constexpr int sampledSteps = 6;
    const int frames = m_recipe.flipbook.frames;
    for (const BakeSource& source : m_recipe.sources) {
        if (source.swings) {
            m_swells[source.name].add(frame.at(source.name));
        }
    }
    if (m_color.empty() || m_recipe.flipbook.blendedFrames == 0 || index > frames) {
        return;
    }
    const Image& color = frame.at(m_color);
    if (index == frames) {
        // The seam may change as much as an ordinary step does, or by 2% more than it would anyway.
        const double ordinary = m_changes / std::max(m_changeCount, 1);
        const double seam = changeTo(color);
        const double hidden = std::max(0.2 * seam, ordinary - seam);
        const double whole = std::max(mismatch(color, m_first), tolerance);
        m_endShare = std::min(whole - tolerance, tolerance) / whole;
        m_stray = std::max(whole - 2 * tolerance - hidden, 0.0);
        return;
    }
    if (index == 0) {
        m_first = color;
    } else if (index % std::max(frames / sampledSteps, 1) == 0) {
        m_changes += changeTo(color);
        ++m_changeCount;
    }
    m_last = color;
}

void LoopCloser::setGutter(int gutter) {
    for (auto& [name, swell] : m_swells) {
        swell.regutter(m_recipe.flipbook.gutter, gutter);
    }
}

BakeFrame LoopCloser::close(int index, BakeFrame own, const BakeFrame& sequel) const {
    const int blended = m_recipe.flipbook.blendedFrames;
    const auto progress = [&](int frame) {
        return frame < blended ? glm::smoothstep(0.0F, static_cast<float>(blended), static_cast<float>(frame))
                               : 1;
    };
    if (index < blended) {
        const float weight = progress(index);
        // Ink absorbs each channel by itself, and would turn grey under a weight that they shared.
        BakeFrame blend;
        for (const auto& [name, image] : own) {
            blend[name] = name == motionSource      ? blendMotion(m_recipe, sequel, own, weight)
                          : m_swells.contains(name) ? m_swells.at(name).blend(sequel.at(name), image, weight)
                          : name == m_color && !m_recipe.inky
                              ? blendColor(sequel.at(name), image, weight)
                              : blendKeepingContrast(sequel.at(name), image, weight);
        }
        if (!m_color.empty()) {
            holdContrast(blend.at(m_color), own.at(m_color), tolerance + m_stray * (1 - weight));
        }
        own = std::move(blend);
    }
    if (const double share = m_endShare * (1 - progress(m_recipe.flipbook.frames - 1 - index)); share > 0) {
        own.at(m_color) = regraded(own.at(m_color), m_last, m_first, share);
    }
    return own;
}

} // namespace seafire

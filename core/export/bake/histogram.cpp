#include "core/export/bake/histogram.h"

#include <glm/glm.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace seafire {
namespace {

/// One channel's histogram. A float's leading bits are its bin, so bins are 0.8% wide at any magnitude.
class Distribution {
public:
    static constexpr int fractionBits = 16;
    static constexpr uint32_t binCount = 1U << (32 - fractionBits);

    Distribution(const Image& image, int channel) : m_below(binCount + 1) {
        for (size_t index = channel; index < image.samples.size(); index += image.channels) {
            ++m_below[binOf(image.samples[index]) + 1];
        }
        std::partial_sum(m_below.begin(), m_below.end(), m_below.begin());
    }

    static uint32_t binOf(float value) {
        const auto bits = std::bit_cast<uint32_t>(value);
        return ((bits & signBit) != 0 ? ~bits : bits | signBit) >> fractionBits;
    }

    /// The value at a place along the bins.
    static float valueAt(double bin) {
        const auto ordered = static_cast<uint32_t>(bin * (1U << fractionBits));
        return std::bit_cast<float>((ordered & signBit) != 0 ? ordered & ~signBit : ~ordered);
    }

    [[nodiscard]] uint32_t countIn(uint32_t bin) const { return m_below[bin + 1] - m_below[bin]; }
    [[nodiscard]] double middleRankOf(uint32_t bin) const { return m_below[bin] + 0.5 * countIn(bin); }

    [[nodiscard]] float valueOfRank(double rank) const {
        rank = std::min(rank, m_below.back() - 0.5);
        const auto bin = std::upper_bound(m_below.begin(), m_below.end(), rank) - m_below.begin() - 1;
        return valueAt(static_cast<double>(bin) + (rank - m_below[bin]) / countIn(bin));
    }

private:
    static constexpr uint32_t signBit = 1U << 31;

    std::vector<uint32_t> m_below;
};

} // namespace

Image blendKeepingContrast(const Image& from, const Image& to, float weight) {
    // Roots are mixed, or a flame's core would already show through at a twentieth of its strength.
    const auto rootOf = [](float value) { return std::copysign(std::sqrt(std::abs(value)), value); };
    Image blend(from.size, from.channels);
    for (size_t index = 0; index < blend.samples.size(); ++index) {
        const float root = glm::mix(rootOf(from.samples[index]), rootOf(to.samples[index]), weight);
        blend.samples[index] = root * std::abs(root);
    }
    std::vector<float> shifts(Distribution::binCount);
    for (int channel = 0; channel < blend.channels; ++channel) {
        const Distribution ofFrom(from, channel);
        const Distribution ofTo(to, channel);
        const Distribution ofBlend(blend, channel);
        for (uint32_t bin = 0; bin < Distribution::binCount; ++bin) {
            if (ofBlend.countIn(bin) > 0) {
                const double rank = ofBlend.middleRankOf(bin);
                shifts[bin] = glm::mix(ofFrom.valueOfRank(rank), ofTo.valueOfRank(rank), weight) -
                              Distribution::valueAt(bin + 0.5);
            }
        }
        for (size_t index = channel; index < blend.samples.size(); index += blend.channels) {
            // Held between the two, so that nothing overshoots and what they share stays as it is.
            const auto [least, greatest] = std::minmax(from.samples[index], to.samples[index]);
            float& value = blend.samples[index];
            value = std::clamp(value + shifts[Distribution::binOf(value)], least, greatest);
        }
    }
    return blend;
}

Image blendColor(const Image& from, const Image& to, float weight) {
    const auto texelOf = [](const Image& color, size_t index) {
        return glm::make_vec4(&color.samples[4 * index]);
    };
    const auto amountOf = [&](const Image& color) {
        Image amount(color.size, 1);
        for (size_t index = 0; index < amount.samples.size(); ++index) {
            amount.samples[index] = glm::dot(texelOf(color, index), glm::vec4(0.5F));
        }
        return amount;
    };
    const Image before = amountOf(from);
    const Image after = amountOf(to);
    const Image wanted = blendKeepingContrast(before, after, weight);

    Image blend(from.size, 4);
    for (size_t index = 0; index < wanted.samples.size(); ++index) {
        const glm::vec4 change = texelOf(to, index) - texelOf(from, index);
        const float rise = after.samples[index] - before.samples[index];
        // Where two texels differ mostly in hue, their amounts say little about how to mix them.
        const float doubt = std::max(0.5F * glm::dot(change, change) - rise * rise, 0.0F) + 1e-20F;
        const float share =
            ((wanted.samples[index] - before.samples[index]) * rise + weight * doubt) / (rise * rise + doubt);
        const glm::vec4 mixed = texelOf(from, index) + share * change;
        std::copy_n(glm::value_ptr(mixed), 4, &blend.samples[4 * index]);
    }
    return blend;
}

Image regraded(const Image& color, const Image& from, const Image& to, double share) {
    constexpr double mostGain = 8;
    Image graded = color;
    for (int channel = 0; channel < 4; ++channel) {
        const Distribution ofFrom(from, channel);
        const Distribution ofTo(to, channel);
        std::vector<float> gains(Distribution::binCount);
        for (size_t index = channel; index < graded.samples.size(); index += 4) {
            float& value = graded.samples[index];
            const uint32_t bin = Distribution::binOf(value);
            if (gains[bin] == 0) {
                const double wanted = ofTo.valueOfRank(ofFrom.middleRankOf(bin));
                const double gain = wanted / Distribution::valueAt(bin + 0.5);
                gains[bin] = static_cast<float>(std::pow(std::clamp(gain, 1 / mostGain, mostGain), share));
            }
            value = channel < 3 ? value * gains[bin] : std::min(value * gains[bin], 1.0F);
        }
    }
    return graded;
}

} // namespace seafire

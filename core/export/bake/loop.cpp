#include "core/export/bake/loop.h"

#include "core/export/bake/dilate.h"

#include <glm/common.hpp>

#include <bit>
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
        const auto bin = std::upper_bound(m_below.begin(), m_below.end(), rank) - m_below.begin() - 1;
        return valueAt(static_cast<double>(bin) + (rank - m_below[bin]) / countIn(bin));
    }

private:
    static constexpr uint32_t signBit = 1U << 31;

    std::vector<uint32_t> m_below;
};

/// A plain cross-fade of unrelated pictures loses up to 29% of their contrast. This one keeps the order of
/// its values, but gives them the histogram that lies between the pictures' own.
Image blendKeepingContrast(const Image& from, const Image& to, float weight) {
    Image blend(from.size, from.channels);
    for (size_t index = 0; index < blend.samples.size(); ++index) {
        blend.samples[index] = glm::mix(from.samples[index], to.samples[index], weight);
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

BakeFrame closeLoop(const BakeRecipe& recipe, const BakeFrame& own, const BakeFrame& sequel, int index) {
    const float weight =
        glm::smoothstep(0.0F, static_cast<float>(recipe.flipbook.blendedFrames), static_cast<float>(index));
    BakeFrame blend;
    for (const auto& [name, image] : own) {
        blend[name] = name == motionSource ? blendMotion(recipe, sequel, own, weight)
                                           : blendKeepingContrast(sequel.at(name), image, weight);
    }
    return blend;
}

} // namespace seafire

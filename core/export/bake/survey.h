#pragma once

#include "core/export/bake/recipe.h"

#include <array>

namespace seafire {

/// What must be known of all frames before the first can be written: their ranges, and so their scales and
/// the gutter. Its memory does not grow with their number.
class Survey {
public:
    /// The recipe must outlive it.
    explicit Survey(const BakeRecipe& recipe) : m_recipe(recipe) {}

    void add(const BakeFrame& frame);

    /// The recipe's flipbook with its gutter and scales, and a texture for each sheet, in order.
    [[nodiscard]] Result<Flipbook> describe(const Plan& plan) const;

private:
    struct Range {
        float least = 0;
        float greatest = 0;
    };

    [[nodiscard]] double intensity() const;
    [[nodiscard]] BakedChannel describeChannel(const Plan& plan, const Flipbook& flipbook,
                                               const std::string& role, const SourceChannel& channel) const;

    const BakeRecipe& m_recipe;
    std::map<std::string, std::array<Range, 4>> m_ranges;
    float m_straightPeak = 0;
    double m_light = 0;
    double m_emitted = 0; ///< The part of that light which exceeds its alpha.
};

} // namespace seafire

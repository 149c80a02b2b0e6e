#pragma once

#include "core/export/bake/recipe.h"

namespace seafire {

/// A Plan with the passes that make frames.
struct BakePlan {
    Plan plan;
    std::map<std::string, FieldId> frames; ///< By source.
    std::optional<FieldId> trail;          ///< The motion since the last frame.
};

/// Plans for two gutters differ only in their values, so a simulation can switch between them as it runs.
BakePlan addBakePasses(Plan plan, const BakeRecipe& recipe, int gutter);

} // namespace seafire

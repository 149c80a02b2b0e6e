#pragma once

#include "app/cli/command.h"

namespace seafire::cli {

/// A preset's variant before the device is known.
struct Recipe {
    PresetOptions preset;
    std::string pipeline = "auto";
    std::vector<std::string> varied; ///< NAME=VALUE for each variation.
};

/// One recipe for each combination of a preset with a value from each NAME=A,B,C. The last varies fastest.
/// A comma inside brackets belongs to its value.
Result<std::vector<Recipe>> combine(std::vector<Recipe> recipes, const std::vector<std::string>& variations,
                                    size_t mostVariants);

} // namespace seafire::cli

#include "app/cli/variations.h"

#include "core/text.h"

namespace seafire::cli {
namespace {

std::vector<std::string> valuesOf(std::string_view list) {
    std::vector<std::string> values(1);
    int depth = 0;
    for (const char character : list) {
        depth += character == '[' ? 1 : character == ']' && depth > 0 ? -1 : 0;
        if (character == ',' && depth == 0) {
            values.emplace_back();
        } else {
            values.back() += character;
        }
    }
    return values;
}

Result<Recipe> varied(Recipe recipe, const std::string& name, const std::string& value) {
    recipe.varied.push_back(name + "=" + value);
    if (name == "pipeline") {
        if (value != "auto" && !parsePipeline(value)) {
            return failure(problem("usage", "%1 is not one of auto, tuned, reference, fragment", value));
        }
        recipe.pipeline = value;
    } else if (name == "seed") {
        recipe.preset.seed = parseNumber(value);
        if (!recipe.preset.seed) {
            return failure(problem("usage", "a seed is a number, not %1", value));
        }
    } else if (name == "solver") {
        if (value.empty()) {
            return failure(problem("usage", "a solver is a type of node, such as flip"));
        }
        recipe.preset.solver = value;
    } else if (name == "tier") {
        recipe.preset.tier = value;
    } else {
        recipe.preset.settings.push_back(recipe.varied.back());
    }
    return recipe;
}

} // namespace

Result<std::vector<Recipe>> combine(std::vector<Recipe> recipes, const std::vector<std::string>& variations,
                                    size_t mostVariants) {
    for (const std::string& variation : variations) {
        const size_t equals = variation.find('=');
        if (equals == std::string::npos) {
            return failure(problem("usage", "--vary takes NAME=A,B,C, not %1", variation));
        }
        const std::vector<std::string> values = valuesOf(variation.substr(equals + 1));
        if (const size_t count = recipes.size() * values.size(); count > mostVariants) {
            return failure(problem("usage", "that makes %1 variants; the limit is %2", count, mostVariants));
        }
        std::vector<Recipe> product;
        for (const Recipe& recipe : recipes) {
            for (const std::string& value : values) {
                Result<Recipe> variant = varied(recipe, variation.substr(0, equals), value);
                if (!variant) {
                    return failure(variant.error());
                }
                product.push_back(std::move(*variant));
            }
        }
        recipes = std::move(product);
    }
    return recipes;
}

} // namespace seafire::cli

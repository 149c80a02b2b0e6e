#pragma once

#include "core/export/output_folder.h"
#include "core/export/particles/recipe.h"
#include "core/export/vector_field.h"

namespace seafire {

inline constexpr std::string_view fieldExtension = ".field.json";

/// Writes a field of the world as the recipe's .fga and .vf files, with their sidecar.
Status writeFieldFiles(const ParticleRecipe& recipe, const VectorField& world, OutputFolder& output);

/// Reads them back, into the world's axes.
Result<VectorField> loadField(const Path& sidecar);

} // namespace seafire

#pragma once

#include "core/export/bake/recipe.h"
#include "core/export/output_folder.h"

namespace seafire {

/// Writes the flow map and vector fields that the recipe asks for, and lists them in `flipbook`.
/// `velocity` covers the whole domain, in m/s.
Status writeFlowFiles(const BakeRecipe& recipe, const Image& velocity, Flipbook& flipbook,
                      OutputFolder& output);

/// Writes each ramp of the Plan as a texture and as a curve, and lists them in `flipbook`.
Status writeRamps(const BakeRecipe& recipe, const Plan& plan, Flipbook& flipbook, OutputFolder& output);

} // namespace seafire

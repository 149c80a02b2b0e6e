#pragma once

#include "core/export/bake/recipe.h"

namespace seafire {

/// Frame `index` of a loop's blended start. `own` is the frame of that number, and `sequel` the one a whole
/// loop later. Frame 0 is all sequel, so the last frame leads into it as into any other.
BakeFrame closeLoop(const BakeRecipe& recipe, const BakeFrame& own, const BakeFrame& sequel, int index);

} // namespace seafire

#pragma once

#include "core/solvers/solvers.h"

namespace seafire {

/// For a leaf with a `mesh` input, adds the map that its GLSL reads as `ground`. Other leaves need none.
Status addGroundMap(const NodeBuilder& node, Function& function);

} // namespace seafire

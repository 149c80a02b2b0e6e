#pragma once

#include "core/scene/placed_mesh.h"

#include <string>

namespace seafire {

/// A Wavefront OBJ of one object, with a normal at every corner. Its materials' colours are folded into those
/// of its vertices.
std::string wavefrontOf(const PlacedMesh& placed);

} // namespace seafire

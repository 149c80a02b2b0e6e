#pragma once

#include "core/nodes/library.h"

namespace seafire {

/// Adds a node as an artist expects to find it: a nozzle or a drain starts within the liquid's Box, at a size
/// that suits it.
Node& addSuited(Preset& preset, const Library& library, const std::string& type);

} // namespace seafire

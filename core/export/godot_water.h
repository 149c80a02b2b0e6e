#pragma once

#include "core/export/package.h"

namespace seafire::godot {

/// A live liquid on its bed under the preset's sky, with a ring that floats on it. `folder` is the effect's.
Result<std::string> waterSampleScene(const Package& package, const std::string& folder);

} // namespace seafire::godot

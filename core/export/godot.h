#pragma once

#include "core/export/package.h"

namespace seafire {

/// An add-on for Godot 4, in a project that opens on its sample scene.
Target godotTarget();

} // namespace seafire

#pragma once

#include "core/export/package.h"

namespace seafire {

/// A plug-in with global shaders, C++ components and an editor script.
Target unrealTarget();

} // namespace seafire

#pragma once

#include "core/export/package.h"

namespace seafire {

/// A UPM package with compute shaders and C#.
Target unityTarget();

} // namespace seafire

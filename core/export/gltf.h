#pragma once

#include "core/export/package.h"

namespace seafire {

Target gltfTarget();

} // namespace seafire

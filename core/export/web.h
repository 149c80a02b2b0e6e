#pragma once

#include "core/export/package.h"

namespace seafire {

/// ES modules on WebGL2, pages that open from disk, and a three.js example.
Target webTarget();

} // namespace seafire

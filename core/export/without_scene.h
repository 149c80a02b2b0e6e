#pragma once

#include "core/preset/effect.h"

namespace seafire {

/// The effect with a Flat view in place of a Scene view, whose meshes no runner can draw. Any other effect
/// comes back as it is.
Effect withoutScene(Effect effect);

} // namespace seafire

#pragma once

#include "core/preset/effect.h"

namespace seafire {

/// The effect with a Flat view in place of a Scene view, whose meshes no runner can draw. One that shows
/// particles stays, without its Look and the controls of its scene. Any other effect comes back as it is.
Effect withoutScene(Effect effect);

} // namespace seafire

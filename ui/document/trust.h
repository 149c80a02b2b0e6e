#pragma once

#include "core/nodes/library.h"

namespace seafire {

// A shader can touch no file, but it can hang the GPU or find a fault in its driver. So the editor runs only
// the GLSL that ships with it, and what its user has written or allowed.

/// A problem on each node whose GLSL is none of those.
Diagnostics untrustedCode(const Preset& preset, const Library& library);

/// Remembers the preset's GLSL as the user's own, in later runs too.
void trustCode(const Preset& preset, const Library& library);

} // namespace seafire

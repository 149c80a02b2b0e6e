#pragma once

#include "core/nodes/library.h"

namespace seafire {

/// Adds controls for what any game would drive, unless a control or a signal already does: the bands of Audio
/// nodes, and the nozzles, drains and obstacles of particles. So no runner needs to know about those.
void addGameControls(Preset& preset, const Library& library);

} // namespace seafire

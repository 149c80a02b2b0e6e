#pragma once

#include "core/nodes/library.h"

namespace seafire {

/// The node that moves the liquid which the Display shows, or null. Particles come before water, and water
/// before a flat flow. The preset may be invalid.
const Node* shownSolver(const Preset& preset, const Library& library);

/// The Box of that solver, or null unless it moves particles.
const Node* shownBox(const Preset& preset, const Library& library);

/// replaceType() for that solver.
Result<Diagnostics> replaceSolver(Preset& preset, const Library& library, const std::string& type);

} // namespace seafire

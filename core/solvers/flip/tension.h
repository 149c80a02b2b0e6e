#pragma once

#include "core/solvers/flip/staggered.h"

namespace seafire {

/// Whether FLIP's cells are fine enough to show the liquid's surface tension.
bool tensionMatters(const Swarm& swarm);

/// Adds the surface's pull to the step. Returns the array of the carried velocity with that pull.
FieldId appendTension(const NodeBuilder& node, const Swarm& swarm, const Staggered& grid);

} // namespace seafire

#pragma once

#include "core/solvers/particles/swarm.h"

namespace seafire {

/// Adds the passes that sample the obstacles into Swarm::solids: to the step where it now ends, and to the
/// init list.
void appendObstacles(const NodeBuilder& node, const Swarm& swarm);

} // namespace seafire

#pragma once

#include "core/solvers/particles/swarm.h"

namespace seafire {

/// The longest substep in which the node's liquid bears its own weight and its surface tension.
double longestSubstep(const NodeBuilder& node);

/// Gives the swarm's scope the values that depend on the length of its substep.
void derivePbfRates(const NodeBuilder& node, Swarm& swarm);

} // namespace seafire

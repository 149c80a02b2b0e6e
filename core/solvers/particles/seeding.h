#pragma once

#include "core/solvers/particles/sorting.h"

namespace seafire {

/// A bound on the particles that fill a tank.
int64_t mostSeeded(const TankPort& tank);

/// Fills the tank on a reset, and again after any edit of its box, walls or level. `stale` are the solver's
/// own fields, which that zeroes. An init pass whose first write is the array returned runs with the filling.
FieldId appendSeeding(const NodeBuilder& node, const Swarm& swarm, const Sorted& sorted,
                      const std::vector<Access>& stale);

} // namespace seafire

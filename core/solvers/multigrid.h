#pragma once

#include "core/solvers/pressure.h"

namespace seafire {

/// Cycles propose corrections, and conjugate residuals decide how much of each to take. The first guess is
/// zero, and the source is used up.
void solveByMultigrid(const NodeBuilder& node, const DomainPort& domain, PassWriter& step,
                      const Poisson& problem);

} // namespace seafire

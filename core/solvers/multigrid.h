#pragma once

#include "core/solvers/pressure.h"

namespace seafire {

/// V-cycles propose corrections, and conjugate residuals decide how much of each to take.
void solveByMultigrid(const NodeBuilder& node, const DomainPort& domain, PassWriter& step,
                      const Poisson& problem);

} // namespace seafire

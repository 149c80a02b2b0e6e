#pragma once

#include "core/solvers/particles/swarm.h"

namespace seafire {

/// Binds a node that follows a solver, with the names of kernels/particles/box.glsl and slice.glsl.
Scope bindAfterSolver(const NodeBuilder& node, const ParticlesPort& port);

/// Fills ParticlesPort::localFlow, unless an earlier node has. Returns `reads` with its two arrays.
std::vector<Access> withLocalFlow(const NodeBuilder& node, const Scope& scope, ParticlesPort& port,
                                  std::vector<Access> reads = {});

} // namespace seafire

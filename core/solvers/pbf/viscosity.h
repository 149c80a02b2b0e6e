#pragma once

#include "core/solvers/pbf/neighbourhood.h"

namespace seafire {

/// Gives the swarm's scope the liquid's viscosity and elasticity, in the units of a substep. A thin liquid
/// needs no more, since kernels/pbf/smooth.glsl applies its viscosity in passing.
void deriveViscosity(const NodeBuilder& node, Swarm& swarm);

/// Adds the implicit solve of a thick or elastic liquid, which changes `flow` in place. Returns the state
/// that this takes, which is none for a thin liquid.
std::vector<Access> appendViscosity(const NodeBuilder& node, PassWriter& step, const Swarm& swarm,
                                    const Neighbourhood& around, const Access& flow);

} // namespace seafire

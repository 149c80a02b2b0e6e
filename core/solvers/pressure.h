#pragma once

#include "core/solvers/solvers.h"

namespace seafire {

/// A Poisson problem on one grid: for each cell, the sum over its faces of conductance times the step in
/// `solution` equals `source`.
struct Poisson {
    glm::ivec2 cells{};
    FieldId faces = 0;
    FieldId source = 0;
    FieldId solution = 0; ///< Holds the first guess.
};

/// Appends the passes of the Flow node's chosen pressure solver.
void solvePressure(const NodeBuilder& node, const DomainPort& domain, PassWriter& step,
                   const Poisson& problem);

} // namespace seafire

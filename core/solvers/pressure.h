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

/// What kernels/pressure/stencil.glsl reads.
std::vector<Access> readsOf(const Poisson& problem);
/// The fields of a flow that its projection changes.
struct Projected {
    FieldId velocity = 0;
    FieldId pressure = 0;
    FieldId motion = 0;
};

/// Appends the passes of the Flow node's chosen pressure solver, and the projection. Returns whether they
/// also cover the shear stage.
bool appendProjection(const NodeBuilder& node, const DomainPort& domain, PassWriter& step,
                      const Poisson& problem, const Projected& flow);

} // namespace seafire

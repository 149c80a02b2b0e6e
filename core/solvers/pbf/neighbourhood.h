#pragma once

#include "core/solvers/particles/sorting.h"

namespace seafire {

/// What lies around each particle when a substep begins. All arrays are in the order of `sorted`.
struct Neighbourhood {
    Sorted sorted;
    Access neighbours; ///< The particles within one cell. Read it through kernels/pbf/neighbours.glsl.
    /// The nearest wall or obstacle, without the box's faces, where it is when the substep ends. See
    /// kernels/pbf/walls.glsl.
    Access planes;
    /// The velocity of the solids nearby, in m/s along the box's axes, and their share of the particle's
    /// kernel: 0.15 in the layer that rests on one. The box's faces count. A share of 1 marks a particle in
    /// a nozzle's bore, which keeps that velocity whatever acts on it.
    Access contacts;
};

Neighbourhood addNeighbourhood(const NodeBuilder& node, const Swarm& swarm);

/// Sorts the particles, and fills the arrays.
void appendNeighbourhood(const NodeBuilder& node, PassWriter& step, const Swarm& swarm,
                         const Neighbourhood& around);

} // namespace seafire

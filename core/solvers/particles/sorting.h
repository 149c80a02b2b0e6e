#pragma once

#include "core/solvers/particles/prefix_sum.h"
#include "core/solvers/particles/swarm.h"

namespace seafire {

/// The living particles in the box's frame, in the order of kernels/particles/tiles.glsl.
struct Sorted {
    glm::ivec3 tiles{1};
    PrefixSum starts; ///< The first particle of each cell, by its key.
    Access points;    ///< In cells, with the w of `places`.
    Access motions;   ///< Along the box's axes, with the w of `velocities`.
    Access origins;   ///< The slot that each came from.
};

Sorted addSorted(const NodeBuilder& node, const Swarm& swarm);

/// A counting sort, whose result does not depend on the order in which threads run.
void appendSort(const NodeBuilder& node, PassWriter& step, const Swarm& swarm, const Sorted& sorted);

} // namespace seafire

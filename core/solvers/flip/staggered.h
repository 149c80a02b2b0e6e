#pragma once

#include "core/solvers/flip/poisson.h"
#include "core/solvers/particles/swarm.h"

namespace seafire {

/// Arrays over the padded grid of kernels/flip/grid.glsl.
struct Staggered {
    glm::ivec3 size{0};
    int count = 0;
    Access openings; ///< The share of each face that no solid covers.
    Access room;     ///< The mass of a cell when it is full, and when the liquid rests.
    Access sums;     ///< See kernels/flip/sums.glsl.
    Access surface;  ///< The height above the free surface, in cells from -1 to 1.
    Access carried;  ///< The velocity that the particles brought.
    Access shift;    ///< Of the volume correction.
    Access velocity;

    /// One more, with `planes` items for each cell. `name` is the kernels', and `owner` tells the fields
    /// apart.
    [[nodiscard]] Access add(const NodeBuilder& node, const std::string& owner, const std::string& name,
                             Format format = Format::RGBA32F, int planes = 1) const {
        return {name, node.scratchArray(owner + "_" + name, size * glm::ivec3(1, 1, planes), format)};
    }
};

} // namespace seafire

#pragma once

#include "core/scene/lattice.h"
#include "core/scene/placed_mesh.h"

#include <array>
#include <span>

namespace seafire {

/// Where a line of the lattice passes through a triangle, within the box or beyond it.
struct Crossing {
    int line = 0; ///< Its first node.
    float along = 0;
    glm::vec3 normal{0}; ///< Points along the line, however the triangle is wound.
};

/// What a lattice sees of some triangles. None of it depends on their winding, or on how they are joined.
struct SceneSurvey {
    /// Every corner of a cell that a triangle touches is this near to it.
    static constexpr float band = 1.75F;
    /// No edge between two nodes that are farther than this from every triangle can pass through one, or
    /// through a crack that is narrower than a cell.
    static constexpr float clearance = 0.51F;

    Lattice lattice;
    std::vector<float> gaps; ///< From each node to the nearest triangle, or `band` if that is less.
    std::array<std::vector<Crossing>, 3> crossings; ///< Along each axis, in order.
    Flags cuts; ///< A bit for each axis along which a triangle lies between a node and the next.

    [[nodiscard]] bool clear(int node) const { return gaps[node] > clearance; }
    /// So near to a triangle that the three axes may disagree on which side it lies.
    [[nodiscard]] bool onSurface(int node) const { return gaps[node] < 1e-3F; }
    [[nodiscard]] bool joined(int from, int to, int axis) const {
        return (cuts[std::min(from, to)] >> axis & 1) == 0;
    }
};

SceneSurvey survey(std::span<const PlacedMesh> meshes, const Box& box);

} // namespace seafire

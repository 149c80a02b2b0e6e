#pragma once

#include "core/plan/builder.h"

namespace seafire {

/// The size of an array over `cells`, as kernels/flip/grid.glsl pads it.
inline glm::ivec3 paddedSize(glm::ivec3 cells) {
    return (cells + 2) | 1;
}

/// Poisson's equation over the liquid cells of a box: a multigrid, and conjugate gradients around it.
class BoxPoisson {
public:
    BoxPoisson(const NodeBuilder& node, glm::ivec3 cells);

    /// One over the diagonal, and zero in a cell that is not liquid.
    [[nodiscard]] const Access& inverse() const { return m_inverse; }
    /// Whoever writes the right side also starts the guess, as right * inverse.
    [[nodiscard]] const Access& right() const { return m_right; }
    [[nodiscard]] const Access& guess() const { return m_guess; }
    /// Part of the state, since each solve starts from the last.
    [[nodiscard]] const Access& pressure() const { return m_pressure; }
    /// For a kernel that loops over the liquid cells, as kernels/flip/live.glsl does.
    [[nodiscard]] int threads() const { return std::min(countOf(0), m_mostThreads); }

    /// Builds the equations of every level from the heights above the surface and the faces' openings.
    void appendMatrix(PassWriter& step, const Access& surface, const Access& openings) const;
    /// One V-cycle, which leaves a rough answer to `right` in `guess`.
    void appendCycle(PassWriter& step) const;
    /// Improves the pressure until the node's `tolerance` is met. `flows` are what outflow.glsl reads.
    void appendSolve(const NodeBuilder& node, PassWriter& step, std::vector<Access> flows) const;

private:
    [[nodiscard]] int lastLevel() const { return static_cast<int>(m_firsts.size()) - 2; }
    /// With the spare cell that keeps each level's start even.
    [[nodiscard]] int countOf(int level) const { return m_firsts[level + 1] - m_firsts[level]; }

    std::vector<int> m_firsts; ///< Where each level starts, and then where the last ends.
    int m_bottom = 0;          ///< From this level down, one work group does the whole cycle.
    int m_mostThreads = 0;
    Access m_ties; ///< This and the next three hold every level, the finest first.
    Access m_inverse;
    Access m_right;
    Access m_guess;
    Access m_pressure;
    Access m_progress;
};

} // namespace seafire

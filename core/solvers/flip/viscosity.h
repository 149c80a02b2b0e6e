#pragma once

#include "core/solvers/flip/staggered.h"
#include "core/solvers/particles/sorting.h"

namespace seafire {

/// FLIP's implicit viscosity, and the elastic stress of a slime, which goes into the same solve.
class Viscosity {
public:
    /// Whether the liquid is thick enough for cells of this size to show it.
    static bool matters(const Swarm& swarm);
    /// Gives the swarm's scope what the kernels need to know of the liquid.
    static void derive(const NodeBuilder& node, Swarm& swarm);

    Viscosity(const NodeBuilder& node, const Swarm& swarm, const Sorted& sorted, const Staggered& grid);

    /// A slime's state: two vectors for each slot.
    [[nodiscard]] const std::optional<Access>& strain() const { return m_strain; }

    /// `driven` is the velocity before gravity and pressure. Returns the array of the same after viscosity.
    [[nodiscard]] FieldId appendSolve(FieldId driven, const BoxPoisson& poisson);
    /// Strains a slime's particles, once they have their new velocities and gradients.
    void appendDeformation(const Access& affine);

private:
    [[nodiscard]] Access add(const std::string& name, Format format = Format::RGBA32F, int planes = 1) const {
        return m_grid.add(m_node, "viscous", name, format, planes);
    }
    [[nodiscard]] int countTurns() const;

    void appendFaces();
    /// Returns the arrays that hold the stresses.
    std::vector<Access> appendLinks();

    const NodeBuilder& m_node;
    const Swarm& m_swarm;
    const Sorted& m_sorted;
    const Staggered& m_grid;
    PassWriter m_step;
    Access m_shares; ///< How full the volumes around a cell's faces and its centre are.
    Access m_gaps;   ///< From each face to the nearest solid, in cells. Zero or less where a solid holds it.
    Access m_links;
    Access m_slowed; ///< The unknown velocity.
    std::optional<Access> m_strain;
    Access m_sortedStrain;
};

} // namespace seafire

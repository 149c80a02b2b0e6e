#pragma once

#include "core/solvers/particles/particles.h"

namespace seafire {

constexpr int particlesPerCell = 8;
/// Of particles or of cells. Ids are kept in floats, and a dispatch has at most 65,535 groups of 256.
constexpr int mostItems = 16'000'000;

/// The particles of one solver in their tank: what seeding, sorting, sources and buffers work on, whatever
/// moves them. The solver's node has the parameters `gravity`, `top_speed`, `courant`, `spare`, `spills`,
/// `slice_axis` and `slice_at`, and the inputs of the `flip` node.
struct Swarm {
    ParticlesPort port;
    int substeps = 1;
    Scope scope;                ///< The node's parameters, and all that kernels/particles/box.glsl needs.
    std::vector<Access> solids; ///< What kernels/particles/solids.glsl reads.
    Access filled;              ///< TankPort::filled.

    [[nodiscard]] glm::ivec3 cells() const { return port.tank.box.cells; }
    [[nodiscard]] Access places() const { return {"places", port.places}; }
    [[nodiscard]] Access velocities() const { return {"velocities", port.velocities}; }
    /// `reads`, and the solids too.
    [[nodiscard]] std::vector<Access> withSolids(std::vector<Access> reads) const;
};

inline int volumeOf(glm::ivec3 size) {
    return size.x * size.y * size.z;
}

/// Where solvers differ in what they ask of their particles.
struct SwarmNeeds {
    double longestSubstep = std::numeric_limits<double>::infinity(); ///< In seconds, whatever the speed.
    int mostSlots = mostItems;
    bool shaken = true; ///< Otherwise they start on a lattice.
};

/// Binds the node and adds the particles' state. A velocity's w counts how often it was held to the top
/// speed. The solver must leave the living particles in the first slots, and zero in the others.
Result<Swarm> addSwarm(const NodeBuilder& node, const SwarmNeeds& needs = {});

/// Fails, as the diagnostic `id`, if a solver's grid of this size is too large for one dispatch.
Status checkRimmedGrid(const NodeBuilder& node, std::string_view id, glm::ivec3 size);

/// The turns of a viscous solve: those `needed`, up to the node's `viscosity_iterations`. It warns, as the
/// diagnostic `id`, where that allows fewer than half.
int allowedViscousTurns(const NodeBuilder& node, std::string_view id, double needed);

/// A scratch array with an item for each slot.
Access addList(const NodeBuilder& node, const Swarm& swarm, const std::string& name, Format format);

/// Gives a scope the tank's box and resting liquid, under the names of kernels/particles/box.glsl.
void deriveTank(const NodeBuilder& node, Scope& scope, const TankPort& tank);

/// Adds a view of `values`, which are by slot, in order of id. Its w is 1 where a particle lives.
FieldId addById(const NodeBuilder& node, const ParticlesPort& port, const std::string& name, FieldId values);

/// Adds the buffers `particles`, `sdf`, `velocity` and `clamps`, and the monitor of the particles.
void addSwarmBuffers(const NodeBuilder& node, const Swarm& swarm);

/// Adds the buffer `pressure`, which `kernel` cuts from the solver's own array.
void addPressureBuffer(const NodeBuilder& node, const Swarm& swarm, const std::string& kernel,
                       const Access& source);

/// The grid of a buffer that is a slice of the box.
Grid sliceGrid(const NodeBuilder& node, const Box& box);

} // namespace seafire

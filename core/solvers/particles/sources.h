#pragma once

#include "core/solvers/particles/sorting.h"

namespace seafire {

struct NozzlePort {
    Scope scope;
    glm::vec3 position{0}; ///< As typed.
};

struct DrainPort {
    Scope scope;
};

Built buildParticleEmitter(const NodeBuilder& node);
Built buildParticleDrain(const NodeBuilder& node);

/// Writes to the step. A source's passes know the solver's names too, and count as the source's own work.
PassWriter writerFor(const NodeBuilder& node, const Swarm& swarm, Scope source);

/// Empties slots, so a sort must follow before any emitter.
void appendDrains(const NodeBuilder& node, const Swarm& swarm);
/// Once a step, if the node's `spills` asks for it.
void appendReturnOfSpills(const NodeBuilder& node, const Swarm& swarm);
/// Accelerates the sorted particles by the graph's force nodes.
void appendForces(PassWriter& step, const Swarm& swarm, const Sorted& sorted);
/// Adds particles behind the living ones, with the lowest free ids. Once all slots are taken, they stop.
void appendEmitters(const NodeBuilder& node, const Swarm& swarm);

} // namespace seafire

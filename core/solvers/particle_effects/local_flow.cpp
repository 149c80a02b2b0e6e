#include "core/solvers/particle_effects/local_flow.h"

namespace seafire {
namespace {

LocalFlow addLocalFlow(const NodeBuilder& node, const Scope& scope, const ParticlesPort& port) {
    constexpr int planes = 7;
    const glm::ivec3 cells = port.tank.box.cells;
    const LocalFlow local{node.scratchArray("tallies", cells * glm::ivec3(1, 1, planes), Format::R32I),
                          node.scratchArray("flow", cells, Format::RGBA32F)};
    PassWriter step(node.plan().step, scope);
    step.stage("local flow")
        .each("particle_effects/tally", port.capacity,
              {{"places", port.places}, {"velocities", port.velocities}}, {{"tallies", local.tallies}})
        .clears = true;
    step.each("particle_effects/fit", volumeOf(cells), {{"tallies", local.tallies}}, {{"flow", local.flow}});
    return local;
}

} // namespace

Scope bindAfterSolver(const NodeBuilder& node, const ParticlesPort& port) {
    Scope scope = node.bind();
    deriveTank(node, scope, port.tank);
    // These buffers look through the whole box, and so have no parameter for it.
    node.derive(scope, "p_slice_at", 0.0F);
    return scope;
}

std::vector<Access> withLocalFlow(const NodeBuilder& node, const Scope& scope, ParticlesPort& port,
                                  std::vector<Access> reads) {
    if (!port.localFlow) {
        port.localFlow = addLocalFlow(node, scope, port);
    }
    reads.insert(reads.end(), {{"tallies", port.localFlow->tallies}, {"flow", port.localFlow->flow}});
    return reads;
}

} // namespace seafire

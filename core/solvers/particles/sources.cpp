#include "core/solvers/particles/sources.h"

#include <glm/vector_relational.hpp>

namespace seafire {
namespace {

void warnIfOutside(const NodeBuilder& node, const Box& box, const NozzlePort& nozzle) {
    const glm::vec3 own = box.fromWorld(nozzle.position);
    const bool driven = node.plan().parameters[nozzle.scope.parameters.at("p_position")].driver.has_value();
    if (!driven && (any(lessThan(own, glm::vec3(0))) || any(greaterThan(own, box.size())))) {
        node.plan().warnings.push_back(
            problem("emitter.outside", "lies outside the box, so it pours from the nearest place inside")
                .on(nozzle.scope.node, "position"));
    }
}

} // namespace

Built buildParticleEmitter(const NodeBuilder& node) {
    return NozzlePort{node.bind(), node.vector3("position")};
}

Built buildParticleDrain(const NodeBuilder& node) {
    return DrainPort{node.bind()};
}

PassWriter writerFor(const NodeBuilder& node, const Swarm& swarm, Scope source) {
    source.parameters.insert(swarm.scope.parameters.begin(), swarm.scope.parameters.end());
    source.constants.insert(swarm.scope.constants.begin(), swarm.scope.constants.end());
    return {node.plan().step, std::move(source)};
}

void appendDrains(const NodeBuilder& node, const Swarm& swarm) {
    for (const DrainPort& drain : node.inputs<DrainPort>("drains")) {
        writerFor(node, swarm, drain.scope)
            .stage("drain")
            .each("particles/drain", swarm.port.capacity, {}, {swarm.places()});
    }
}

void appendReturnOfSpills(const NodeBuilder& node, const Swarm& swarm) {
    if (node.text("spills") == "return") {
        PassWriter(node.plan().step, swarm.scope)
            .stage("return spills")
            .each("particles/return_spills", swarm.port.capacity, swarm.withSolids({swarm.filled}),
                  {swarm.places(), swarm.velocities()});
    }
}

void appendForces(PassWriter& step, const Swarm& swarm, const Sorted& sorted) {
    if (swarm.scope.constants.at("has_forces") + swarm.scope.constants.at("has_forces_3d") > 0) {
        step.stage("forces").each("particles/forces", swarm.port.capacity,
                                  {sorted.starts.array(), sorted.points}, {sorted.motions});
    }
}

void appendEmitters(const NodeBuilder& node, const Swarm& swarm) {
    const std::vector<NozzlePort> nozzles = node.inputs<NozzlePort>("emitters");
    if (nozzles.empty()) {
        return;
    }
    const PrefixSum ids(node, "taken", swarm.port.capacity + 2);
    const Access taken = ids.array();
    PassWriter step(node.plan().step, swarm.scope);
    step.stage("free ids");
    step.each("particles/mark_ids", swarm.port.capacity, {swarm.places()}, {taken}).clears = true;
    ids.append(step);
    for (const NozzlePort& nozzle : nozzles) {
        warnIfOutside(node, swarm.port.tank.box, nozzle);
        const FieldId tally = node.stateArray(nozzle.scope.node + "_tally", glm::ivec3(1), Format::RG32F);
        writerFor(node, swarm, nozzle.scope)
            .stage("emit")
            .each("particles/emit", 1, {}, {swarm.places(), swarm.velocities(), taken, {"tally", tally}});
    }
}

} // namespace seafire

#include "core/solvers/particles/swarm.h"

#include "core/solvers/particles/seeding.h"
#include "core/solvers/particles/sources.h"

#include <algorithm>
#include <cmath>

namespace seafire {
namespace {

constexpr int mostSubsteps = 200;

Result<int> countSubsteps(const NodeBuilder& node, const Box& box, double longest) {
    const double cells = node.number("top_speed") * node.plan().stepSeconds / box.cellSize;
    const double needed = std::max(std::ceil(cells / node.number("courant")), 1.0);
    if (needed > mostSubsteps) {
        return failure(problem("particles.substeps",
                               "a step would take %1 substeps, and the limit is %2; lower the top speed, or "
                               "use larger cells or a shorter step",
                               needed, mostSubsteps)
                           .on(node.id(), "top_speed"));
    }
    return static_cast<int>(
        std::clamp<double>(std::ceil(node.plan().stepSeconds / longest), needed, mostSubsteps));
}

Result<int> countSlots(const NodeBuilder& node, const TankPort& tank, int most) {
    const int64_t seeded = mostSeeded(tank);
    const bool poured = !node.inputs<NozzlePort>("emitters").empty();
    const auto spare =
        static_cast<int64_t>(std::ceil(node.number("spare") * particlesPerCell * volumeOf(tank.box.cells)));
    const int64_t slots = std::max<int64_t>(seeded + (poured ? spare : 0), 1);
    if (slots > most) {
        return failure(problem("particles.count",
                               "the liquid would take %1 particles, and the limit is %2; use larger cells",
                               slots, most)
                           .on(node.id(), "tank"));
    }
    return static_cast<int>(slots);
}

Scope bindSwarm(const NodeBuilder& node, const Swarm& swarm) {
    const TankPort& tank = swarm.port.tank;
    const Box& box = tank.box;
    const auto substep = static_cast<float>(node.plan().stepSeconds / swarm.substeps);
    Scope scope = node.bind();
    scope.constants["OBSTACLES"] = swarm.port.obstacles.empty() ? 0 : 1;
    deriveTank(node, scope, tank);
    node.derive(scope, "level_cells", (tank.level - box.corner.y) / box.cellSize);
    node.derive(scope, "substep_s", substep);
    node.derive(scope, "substep_count", static_cast<float>(swarm.substeps));
    // What gravity adds to a velocity in one substep.
    node.derive(scope, "fall", glm::vec3(0, -swarm.port.gravity * substep, 0) * box.axes);
    return scope;
}

} // namespace

void deriveTank(const NodeBuilder& node, Scope& scope, const TankPort& tank) {
    const Box& box = tank.box;
    scope.constants.insert({{"CELLS_X", box.cells.x}, {"CELLS_Y", box.cells.y}, {"CELLS_Z", box.cells.z}});
    node.derive(scope, "box_corner", box.corner);
    node.derive(scope, "box_x", box.axes[0]);
    node.derive(scope, "box_y", box.axes[1]);
    node.derive(scope, "box_z", box.axes[2]);
    node.derive(scope, "cell_size", box.cellSize);
    node.derive(scope, "cells_per_metre", 1 / box.cellSize);
    node.derive(scope, "tank_middle", tank.middle);
    node.derive(scope, "tank_reach", tank.reach);
    node.derive(scope, "tank_depth", tank.depth);
}

std::vector<Access> Swarm::withSolids(std::vector<Access> reads) const {
    reads.insert(reads.end(), solids.begin(), solids.end());
    return reads;
}

Status checkRimmedGrid(const NodeBuilder& node, std::string_view id, glm::ivec3 size) {
    if (const int cells = volumeOf(size); cells > mostItems) {
        return failure(
            problem(id, "the grid would have %1 cells with its rim, and the limit is %2", cells, mostItems)
                .on(node.id(), "tank"));
    }
    return {};
}

int allowedViscousTurns(const NodeBuilder& node, std::string_view id, double needed) {
    const double allowed = node.number("viscosity_iterations");
    if (needed > 2 * allowed) {
        node.warn(problem(id,
                          "a liquid this thick needs about %1 turns, and will move too slowly with %2; raise "
                          "them, or take fewer cells per substep",
                          needed, allowed),
                  "viscosity_iterations");
    }
    return static_cast<int>(std::min(needed, allowed));
}

Access addList(const NodeBuilder& node, const Swarm& swarm, const std::string& name, Format format) {
    return {name, node.scratchArray(name, {swarm.port.capacity, 1, 1}, format)};
}

Result<Swarm> addSwarm(const NodeBuilder& node, const SwarmNeeds& needs) {
    Swarm swarm{{node.id(), node.input<TankPort>("tank"), liquidOf(node)}};
    ParticlesPort& port = swarm.port;
    const Result<int> substeps = countSubsteps(node, port.tank.box, needs.longestSubstep);
    const Result<int> slots = substeps ? countSlots(node, port.tank, needs.mostSlots) : substeps;
    if (!slots) {
        return failure(slots.error());
    }
    swarm.substeps = *substeps;
    port.capacity = *slots;
    port.gravity = node.number("gravity");
    port.spacing = port.tank.box.cellSize / 2;
    port.obstacles = node.inputs<MeshPort>("obstacles");
    port.places = node.stateArray("places", {port.capacity, 1, 1}, Format::RGBA32F, "m");
    port.velocities = node.stateArray("velocities", {port.capacity, 1, 1}, Format::RGBA32F, "m/s");
    port.fullness = node.stateArray("fullness", swarm.cells(), Format::R32F);
    port.gridVelocity = node.scratchArray("centred", swarm.cells(), Format::RGBA32F, "m/s");
    swarm.scope = bindSwarm(node, swarm);
    swarm.scope.constants["SHAKEN"] = needs.shaken ? 1 : 0;
    swarm.filled = {"filled", node.fixedArray("filled", port.tank.filled, swarm.cells().z)};
    swarm.solids = {{"walls", port.tank.distance}};
    if (!port.obstacles.empty()) {
        swarm.solids.push_back(
            {"obstacles", node.scratchArray("obstacles", swarm.cells() + 1, Format::RGBA32F)});
    }
    return swarm;
}

} // namespace seafire

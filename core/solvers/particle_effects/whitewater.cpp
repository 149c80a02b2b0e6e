#include "core/solvers/buffers.h"
#include "core/solvers/particle_effects/local_flow.h"
#include "core/solvers/particle_effects/particle_effects.h"
#include "core/solvers/particles/obstacles.h"
#include "core/solvers/particles/prefix_sum.h"

#include <algorithm>
#include <cmath>

namespace seafire {
namespace {

/// The speed that folds in a pocket of air one cell wide, against gravity, surface tension and viscosity.
double foldSpeedOf(const ParticlesPort& port) {
    constexpr double slowest = 1e-3;
    const Liquid& liquid = port.liquid;
    const double cell = port.tank.box.cellSize;
    return std::max(std::sqrt(port.gravity * cell + liquid.tension / (liquid.density * cell)) +
                        4 * liquid.kinematicViscosity() / cell,
                    slowest);
}

/// Where a bubble's buoyancy equals Stokes's drag plus a form drag whose coefficient is 1.
double riseSpeedOf(const ParticlesPort& port, double radius) {
    const double linear = 4.5 * port.liquid.kinematicViscosity() / (radius * radius);
    const double quadratic = 0.375 / radius;
    const double root = std::sqrt(linear * linear + 4 * quadratic * port.gravity);
    return port.gravity > 0 ? 2 * port.gravity / (linear + root) : 0;
}

/// The solids as they stand at the end of the step, which is a solver's last and here the only substep.
std::vector<Access> addSolids(const NodeBuilder& node, Scope& scope, const ParticlesPort& port) {
    constexpr float anySpeed = 100;
    scope.constants["OBSTACLES"] = port.obstacles.empty() ? 0 : 1;
    Swarm swarm{.port = port, .scope = scope, .solids = {{"walls", port.tank.distance}}};
    if (!port.obstacles.empty()) {
        node.derive(swarm.scope, "substep_count", 1.0F);
        node.derive(swarm.scope, "p_top_speed", anySpeed);
        swarm.solids.push_back(
            {"obstacles", node.scratchArray("obstacles", swarm.cells() + 1, Format::RGBA32F)});
        std::vector<Pass>& passes = node.plan().step.passes;
        const size_t first = passes.size();
        appendObstacles(node, swarm);
        // The inspector finds a stage by its name, and the solver has one called "obstacles".
        for (size_t index = first; index < passes.size(); ++index) {
            passes[index].operations.front().stage = "speck obstacles";
        }
    }
    return swarm.solids;
}

void appendStep(const NodeBuilder& node, Scope scope, ParticlesPort& port, const Whitewater& pool) {
    const glm::ivec3 cells = port.tank.box.cells;
    const Access places{"places", port.places};
    const Access velocities{"velocities", port.velocities};
    const Access specks{"specks", pool.specks};
    const Access motions{"motions",
                         node.stateArray("motions", {pool.capacity, 1, 1}, Format::RGBA32F, "m/s")};
    const Access liquid{"liquid", node.scratchArray("liquid", cells, Format::RGBA32F)};
    const int entries = pool.capacity + port.capacity + 1;
    const PrefixSum sums(node, "ledger", entries);
    const Access ledger = sums.array();

    const std::vector<Access> solids = addSolids(node, scope, port);
    std::vector<Access> surroundings = withLocalFlow(node, scope, port, solids);
    PassWriter step(node.plan().step, scope);
    step.stage("trap air").each("particle_effects/immerse", volumeOf(cells), surroundings, {liquid});
    surroundings.push_back(liquid);
    step.each("particle_effects/churn", entries,
              withLocalFlow(node, scope, port, {places, velocities, specks, liquid}), {ledger});
    sums.append(step.stage("spawn specks"));
    step.each("particle_effects/spawn", pool.capacity, {places, velocities, ledger}, {specks, motions});
    step.stage("move specks").each("particle_effects/drift", pool.capacity, surroundings, {specks, motions});
}

/// The pool is its own list. The picture counts the specks behind each cell of the slice.
void addSpeckBuffer(const NodeBuilder& node, const Scope& scope, const Box& box, const Whitewater& pool) {
    const Access amount{"amount", node.scratchArray("amount", box.cells, Format::R32I)};
    PassWriter(node.plan().view, scope)
        .stage("whitewater")
        .each("particle_effects/count_specks", pool.capacity, {{"specks", pool.specks}}, {amount})
        .clears = true;
    addBuffer(node, scope,
              {.name = "whitewater",
               .unit = "m",
               .channels = 4,
               .scale = 8,
               .grid = sliceGrid(node, box),
               .kernel = "particles/look_through",
               .reads = {amount},
               .constants = {{"IN_METRES", 0}}});
    node.plan().buffers.back().raw = pool.specks;
    node.plan().buffers.back().list = true;
}

} // namespace

Built buildWhitewater(const NodeBuilder& node) {
    auto port = node.input<ParticlesPort>("particles");
    const double slots = std::ceil(node.number("pool") * port.capacity);
    if (slots + port.capacity > mostItems) {
        return failure(problem("whitewater.count",
                               "there would be %1 specks and particles, and the limit is %2; use a smaller "
                               "pool or larger cells",
                               static_cast<int>(slots) + port.capacity, mostItems)
                           .on(node.id(), "pool"));
    }
    Whitewater pool{static_cast<int>(slots), static_cast<float>(node.number("size")) * port.spacing / 2};
    pool.specks = node.stateArray("specks", {pool.capacity, 1, 1}, Format::RGBA32F, "m");

    Scope scope = bindAfterSolver(node, port);
    node.derive(scope, "gravity", static_cast<float>(port.gravity));
    node.derive(scope, "fold_speed", static_cast<float>(foldSpeedOf(port)));
    node.derive(scope, "rise_speed", static_cast<float>(riseSpeedOf(port, pool.radius)));
    appendStep(node, scope, port, pool);
    addSpeckBuffer(node, scope, port.tank.box, pool);
    port.whitewater = pool;
    return port;
}

} // namespace seafire

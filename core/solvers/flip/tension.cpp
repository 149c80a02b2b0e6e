#include "core/solvers/flip/tension.h"

#include <cmath>
#include <numbers>

namespace seafire {
namespace {

/// The most that an explicit step keeps stable. Inertia bears some (Brackbill, Kothe and Zemach 1992), and
/// viscosity more.
double stableTension(const Liquid& liquid, double cell, double substep) {
    return liquid.density * std::pow(cell, 3) / (std::numbers::pi * substep * substep) +
           liquid.viscosity * cell / substep;
}

} // namespace

bool tensionMatters(const Swarm& swarm) {
    // A cell of one and a half capillary lengths cannot hold a meniscus.
    constexpr double greatestBond = 2.25;
    const ParticlesPort& port = swarm.port;
    const double cell = port.tank.box.cellSize;
    return port.liquid.density * port.gravity * cell * cell < greatestBond * port.liquid.tension;
}

FieldId appendTension(const NodeBuilder& node, const Swarm& swarm, const Staggered& grid) {
    const Liquid& liquid = swarm.port.liquid;
    const double cell = swarm.port.tank.box.cellSize;
    const double substep = node.plan().stepSeconds / swarm.substeps;
    const double tension = std::min(liquid.tension, stableTension(liquid, cell, substep));
    if (tension < liquid.tension) {
        node.warn(
            problem("flip.tension",
                    "a substep this long keeps only %1% of the surface tension stable, so the rest is left "
                    "out; take fewer cells per substep",
                    std::floor(100 * tension / liquid.tension)),
            "courant");
    }
    Scope scope = swarm.scope;
    // What a curvature of one per cell adds to a face's velocity in a substep.
    node.derive(scope, "capillary_speed",
                static_cast<float>(tension * substep / (liquid.density * cell * cell)));

    const Access blurred = grid.add(node, "tension", "blurred", Format::R32F);
    const Access smoothed = grid.add(node, "tension", "smoothed", Format::R32F);
    const Access driven = grid.add(node, "tension", "driven");
    PassWriter step(node.plan().step, scope);
    step.stage("tension");
    step.each("flip/tension/smooth", grid.count, {{"rough", grid.surface.field}, grid.room},
              {{"smoothed", blurred.field}});
    step.each("flip/tension/smooth", grid.count, {{"rough", blurred.field}, grid.room}, {smoothed});
    step.each("flip/tension/pull", grid.count, {smoothed, grid.carried, grid.surface, grid.openings},
              {driven});
    return driven.field;
}

} // namespace seafire

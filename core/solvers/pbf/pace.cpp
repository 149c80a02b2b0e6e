#include "core/solvers/pbf/pace.h"

#include "core/solvers/particles/sources.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace seafire {
namespace {

// A load is a pressure times the substep squared, over the density and the cell's size squared.

/// Beyond this load, a resting liquid needs so much smoothing that it turns sluggish.
constexpr double greatestLoad = 0.12;
/// The share of its depth by which a stirred liquid may sink under its own weight.
constexpr double greatestSag = 0.02;

/// Particles attract each other through a kernel that is nearly a Gaussian with a variance of 2/3 cell².
/// If all of it is full of liquid, that is worth this pressure: the work of parting two half-spaces, which
/// is twice the tension, over half the kernel's mean reach across their plane.
double cohesionOf(double tension, double cellSize) {
    const double meanReach = std::sqrt(2.0 / 3 * 2 / std::numbers::pi) * cellSize;
    return 4 * tension / meanReach;
}

/// The load that would squeeze the liquid to nothing, were it linear: the slope at zero of the polynomial in
/// kernels/pbf/density.glsl.
double stiffnessOf(int iterations) {
    return 0.14 * iterations * (iterations + 1);
}

double heightOf(const Box& box) {
    const glm::vec3 rise = glm::abs(glm::vec3(0, 1, 0) * box.axes) * box.size();
    return rise.x + rise.y + rise.z;
}

/// What nozzles add is taken to gather on half the box's floor.
double deepestOf(const NodeBuilder& node, const TankPort& tank) {
    const double poured = node.inputs<NozzlePort>("emitters").empty() ? 0 : 2 * node.number("spare");
    return std::min(tank.depth + poured * heightOf(tank.box), heightOf(tank.box));
}

/// The share of its crowding that calm liquid undoes in a substep. It keeps its pressure meanwhile, so it
/// comes to rest at its full volume. A share above the squared frequency of its slowest bounce, in radians a
/// substep, would feed that bounce.
double calmHealingOf(const NodeBuilder& node, const Box& box) {
    const double wavenumber = std::numbers::pi / 2 * box.cellSize / heightOf(box);
    return std::min(0.8 * stiffnessOf(node.integer("iterations")) * wavenumber * wavenumber, 0.05);
}

/// Whether the liquid starts with no free side, so that its pressure is hydrostatic.
bool startsAtRest(const TankPort& tank) {
    const glm::vec3 gap = tank.box.size() - tank.blockGreatest + tank.blockLeast;
    return std::max({gap.x, tank.blockLeast.y, gap.z}) < tank.box.cellSize / 4;
}

} // namespace

double longestSubstep(const NodeBuilder& node) {
    const auto tank = node.input<TankPort>("tank");
    const Liquid liquid = liquidOf(node);
    const double weight = liquid.density * node.number("gravity") * deepestOf(node, tank);
    // Half of the cohesion acts within the liquid, and the other half would lie beyond its surface.
    const double pressure = weight + cohesionOf(liquid.tension, tank.box.cellSize) / 2;
    const double load = std::min(greatestLoad, 2 * greatestSag * stiffnessOf(node.integer("iterations")));
    return tank.box.cellSize * std::sqrt(load * liquid.density / std::max(pressure, 1e-9));
}

void derivePbfRates(const NodeBuilder& node, Swarm& swarm) {
    const Liquid& liquid = swarm.port.liquid;
    const double cellSize = swarm.port.tank.box.cellSize;
    const double substep = node.plan().stepSeconds / swarm.substeps;
    const double pascalsPerLoad = liquid.density * std::pow(cellSize / substep, 2);
    const double cohesion = cohesionOf(liquid.tension, cellSize) / pascalsPerLoad;
    if (substep > 1.001 * longestSubstep(node)) {
        node.warn(
            problem("pbf.soft",
                    "the liquid's weight and tension need more than %1 substeps, so it will be too soft; "
                    "use larger cells or a shorter step",
                    swarm.substeps),
            "tank");
    }
    const auto derive = [&](const std::string& name, double value) {
        node.derive(swarm.scope, name, static_cast<float>(value));
    };
    derive("cells_per_speed", substep / cellSize);
    derive("pascals_per_load", pascalsPerLoad);
    derive("resting_pascals",
           startsAtRest(swarm.port.tank) ? liquid.density * swarm.port.gravity * cellSize : 0);
    const double healing = calmHealingOf(node, swarm.port.tank.box);
    derive("calm_healing", healing);
    // Without any, patterns of pressure that move nothing would pile up.
    derive("calm_renewal", healing / 8);
    derive("cohesion", std::min(cohesion, 2 * greatestLoad));
    // Young's law, for a wall that attracts as this share of liquid would.
    derive("wetting", (1 + std::cos(node.number("contact_angle") * std::numbers::pi / 180)) / 2);
    derive("smoothing", 1 - std::pow(node.number("blend"), 60 * substep));
}

} // namespace seafire

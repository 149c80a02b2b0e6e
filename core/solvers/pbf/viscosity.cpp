#include "core/solvers/pbf/viscosity.h"

#include <cmath>

namespace seafire {
namespace {

/// A liquid's constants for one substep, in cells. See kernels/pbf/grip.glsl and kernels/pbf/ledger.glsl.
struct Thickness {
    double viscosity = 0;
    double modulus = 0;    ///< As a load, which is also the viscosity that it adds to one substep.
    double relaxation = 0; ///< In substeps.
    double toughness = 0;  ///< The viscosity that a slime gains, over the tension that it bears.

    /// Up to this, an explicit step is stable and accurate.
    [[nodiscard]] bool thin() const { return viscosity < 0.02 && modulus == 0; }
    [[nodiscard]] double ofSlowFlow() const { return viscosity + modulus * relaxation; }
};

Thickness thicknessOf(const NodeBuilder& node, const Swarm& swarm) {
    constexpr double toughSeconds = 0.15;
    const Liquid& liquid = swarm.port.liquid;
    const double substep = node.plan().stepSeconds / swarm.substeps;
    const double perPascalSecond = substep / (liquid.density * std::pow(swarm.port.tank.box.cellSize, 2));
    return {liquid.viscosity * perPascalSecond, liquid.elasticity * substep * perPascalSecond,
            liquid.relaxation / substep, std::min(toughSeconds, liquid.relaxation / 4) / substep};
}

/// Conjugate gradients take turns in proportion to the root of the condition number.
double turnsNeeded(const Thickness& thickness) {
    constexpr double largestEigenvalue = 32;
    constexpr double turnsPerRoot = 1.5;
    constexpr double usualStrain = 0.5;
    const double viscosity =
        thickness.viscosity + thickness.modulus * (1 + usualStrain * thickness.toughness);
    return std::ceil(turnsPerRoot * std::sqrt(1 + largestEigenvalue * viscosity));
}

} // namespace

void deriveViscosity(const NodeBuilder& node, Swarm& swarm) {
    // How much harder it is to change the liquid's volume than its shape, in slow flow.
    constexpr double bulkRatio = 60;
    const Thickness thickness = thicknessOf(node, swarm);
    const auto derive = [&](const std::string& name, double value) {
        node.derive(swarm.scope, name, static_cast<float>(value));
    };
    swarm.scope.constants["THICK"] = thickness.thin() ? 0 : 1;
    swarm.scope.constants["ELASTIC"] = thickness.modulus > 0 ? 1 : 0;
    derive("plain_viscosity", thickness.viscosity);
    derive("elastic_load", thickness.modulus);
    derive("slow_viscosity", thickness.modulus * thickness.relaxation);
    derive("toughness", thickness.toughness);
    // A taut slime may need any number of turns.
    const bool converges =
        thickness.modulus == 0 && turnsNeeded(thickness) <= node.number("viscosity_iterations");
    derive("foresight", converges ? 1 : 0);
    derive("strain_kept", std::exp(-1 / thickness.relaxation));
    derive("swelling_kept",
           std::exp(-(thickness.viscosity + thickness.modulus) / (bulkRatio * thickness.ofSlowFlow())));
}

std::vector<Access> appendViscosity(const NodeBuilder& node, PassWriter& step, const Swarm& swarm,
                                    const Neighbourhood& around, const Access& flow) {
    const Thickness thickness = thicknessOf(node, swarm);
    if (thickness.thin()) {
        return {};
    }
    const int slots = swarm.port.capacity;
    const int planes = thickness.modulus > 0 ? 3 : 1;
    const auto scratch = [&](const std::string& name, int rows = 1) {
        return Access{name, node.scratchArray(name, {slots, rows, 1}, Format::RGBA32F)};
    };
    const Access memory{"memory", node.stateArray("memory", {slots, planes, 1}, Format::RGBA32F)};
    const Access recalled =
        scratch("recalled", planes); // The memory in sorted order, and brought up to date.
    const Access nodes = scratch("nodes");
    const Access tractions = scratch("tractions", 3); // A stress times the matrix that fits a gradient.
    const Access solution = scratch("solution");
    const Access residual = scratch("residual"); // Its w is one over the diagonal.
    const Access hint = scratch("hint");         // Their product, and the diagonal without the bonds.
    const Access response = scratch("response");
    const Access search = scratch("search", 2); // A direction, and the matrix times it.

    constexpr int groupThreads = 256;
    constexpr int mostGroups = 1024;
    const int groups = std::min((slots + groupThreads - 1) / groupThreads, mostGroups);
    const glm::ivec3 group(groupThreads, 1, 1);
    const glm::ivec3 threads(groups * groupThreads, 1, 1);
    const Access parts{"parts", node.scratchArray("parts", {groups, 1, 1}, Format::RG32F)};
    const Access progress{"progress", node.scratchArray("progress", {2, 1, 1}, Format::RG32F)};

    const Sorted& sorted = around.sorted;
    const Access& neighbours = around.neighbours;
    step.stage("stress").each(
        "pbf/strain", slots,
        {neighbours, around.contacts, sorted.points, swarm.velocities(), sorted.origins, memory, flow},
        {recalled, nodes, tractions, solution});
    step.stage("viscosity")
        .each("pbf/viscous_begin", slots,
              {neighbours, around.planes, around.contacts, nodes, tractions, solution, flow},
              {residual, hint});
    step.loop(allowedViscousTurns(node, "pbf.viscosity", turnsNeeded(thickness)), [&] {
        step.compute("pbf/viscous_products", threads, group, {neighbours, nodes, hint, residual},
                     {response, parts});
        step.compute("pbf/viscous_improve", threads, group, {neighbours, parts, response},
                     {solution, residual, hint, search, progress});
    });
    step.each("pbf/viscous_end", slots, {neighbours, recalled, solution}, {flow, memory});
    return {memory};
}

} // namespace seafire

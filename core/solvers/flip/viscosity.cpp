#include "core/solvers/flip/viscosity.h"

#include "core/solvers/flip/sweeps.h"
#include "core/solvers/particles/sources.h"

#include <cmath>
#include <numbers>

namespace seafire {
namespace {

double substepOf(const NodeBuilder& node, const Swarm& swarm) {
    return node.plan().stepSeconds / swarm.substeps;
}

/// ν / dx² for a dynamic viscosity: how fast it evens out the velocities of neighbouring cells.
double rateOf(const Swarm& swarm, double viscosity) {
    const double cell = swarm.port.tank.box.cellSize;
    return viscosity / (swarm.port.liquid.density * cell * cell);
}

} // namespace

bool Viscosity::matters(const Swarm& swarm) {
    // Per second. FLIP's own smoothing is about this strong.
    constexpr double leastRate = 0.5;
    const Liquid& liquid = swarm.port.liquid;
    return rateOf(swarm, liquid.viscosity + liquid.elasticity * liquid.relaxation) > leastRate;
}

void Viscosity::derive(const NodeBuilder& node, Swarm& swarm) {
    swarm.scope.constants["VISCOUS"] = matters(swarm) ? 1 : 0;
    if (!matters(swarm)) {
        return;
    }
    // About how long liquid stays beside one piece of wall.
    constexpr double contactSeconds = 0.2;
    const Liquid& liquid = swarm.port.liquid;
    const double substep = substepOf(node, swarm);
    const auto give = [&](const std::string& name, double value) {
        node.derive(swarm.scope, name, static_cast<float>(value));
    };
    // A slime resists for as long as it remembers.
    const auto spreadIn = [&](double seconds) {
        return seconds *
               rateOf(swarm, liquid.viscosity + liquid.elasticity * std::min(seconds, liquid.relaxation));
    };
    give("diffusion", rateOf(swarm, liquid.viscosity) * substep);
    // The share that a substep takes of a wave which is too short for the grid.
    give("calm", -std::expm1(-std::numbers::pi * std::numbers::pi * spreadIn(substep)));
    // Towards 1 once the layer that sticks to a wall is as thick as a cell.
    give("grip", -std::expm1(-spreadIn(contactSeconds)));
    // What a unit strain adds to a face's velocity in a substep.
    give("modulus", liquid.elasticity * substep / (liquid.density * swarm.port.tank.box.cellSize));
    give("strain_kept", std::exp(-substep / liquid.relaxation));
}

Viscosity::Viscosity(const NodeBuilder& node, const Swarm& swarm, const Sorted& sorted, const Staggered& grid)
    : m_node(node), m_swarm(swarm), m_sorted(sorted), m_grid(grid), m_step(node.plan().step, swarm.scope),
      m_shares(add("shares")), m_gaps(add("gaps")), m_links(add("links")), m_slowed(add("slowed")) {
    if (swarm.port.liquid.elasticity > 0) {
        const glm::ivec3 size(2 * swarm.port.capacity, 1, 1);
        m_strain = {"strain", node.stateArray("strain", size, Format::RGBA32F)};
        m_sortedStrain = {"sortedStrain", node.scratchArray("sorted_strain", size, Format::RGBA32F)};
    }
}

int Viscosity::countTurns() const {
    // A squeeze along all three axes, which the bulk viscosity of stress.glsl resists too.
    constexpr double stiffestWave = 48;
    // As many turns as the root of the condition number cut the error by e², at worst.
    constexpr double turnsPerRoot = 2;
    const Liquid& liquid = m_swarm.port.liquid;
    const double substep = substepOf(m_node, m_swarm);
    const double diffusion = rateOf(m_swarm, liquid.viscosity + liquid.elasticity * substep) * substep;
    const double needed = std::ceil(turnsPerRoot * std::sqrt(1 + stiffestWave * diffusion));
    return allowedViscousTurns(m_node, "flip.viscosity", needed);
}

void Viscosity::appendFaces() {
    m_step.stage("viscosity")
        .each("flip/viscous/faces", m_grid.count,
              m_swarm.withSolids({m_grid.sums, m_grid.room, m_grid.openings, m_grid.carried}),
              {m_shares, m_gaps, m_slowed});
    for (const NozzlePort& nozzle : m_node.inputs<NozzlePort>("emitters")) {
        writerFor(m_node, m_swarm, nozzle.scope)
            .stage("hold")
            .each("flip/viscous/nozzle", m_grid.count, {}, {m_gaps, m_slowed});
    }
}

std::vector<Access> Viscosity::appendLinks() {
    std::vector<Access> reads = {m_shares, m_gaps};
    std::vector<Access> stresses = {m_links};
    if (m_strain) {
        const Access sums{"cellStrain", add("strain", Format::RGBA32F, 2).field};
        m_step.stage("slime").each("flip/slime/gather", m_grid.count,
                                   {m_sorted.starts.array(), m_sorted.origins, *m_strain},
                                   {m_sortedStrain, sums});
        reads.push_back(sums);
        stresses.push_back(add("elastic", Format::RGBA32F, 2));
    }
    m_step.stage("viscosity")
        .each("flip/viscous/links", m_grid.count, reads, stresses, {{"SLIME", m_strain ? 1 : 0}});
    return stresses;
}

FieldId Viscosity::appendSolve(FieldId driven, const BoxPoisson& poisson) {
    const Access live = add("live", Format::R32F);
    const Access masses = add("masses");
    const Access inverse = add("inverse");
    const Access right = add("right");
    const Access guess = add("guess");
    const Access response = add("response");
    const Access search = add("search", Format::RGBA32F, 2);
    const Access progress{
        "progress", m_node.scratchArray("viscous_progress", {Sweeps::progressLength, 1, 1}, Format::R32F)};
    const Sweeps sweeps(m_node, "viscous_parts", poisson.threads(), live, progress);
    const Access before{"driven", driven};

    appendFaces();
    std::vector<Access> reads = appendLinks();
    reads.insert(reads.end(), {m_shares, m_gaps, m_slowed, m_grid.carried, before, poisson.pressure(),
                               m_grid.surface, m_grid.openings});
    m_step.each("flip/viscous/equations", m_grid.count, reads,
                {live, masses, inverse, right, guess, progress}, {{"SLIME", m_strain ? 1 : 0}});
    sweeps.append(m_step, "flip/viscous/begin", {masses, inverse, m_slowed}, {}, Sweeps::AfterBeginning);
    m_step.loop(countTurns(), [&] {
        sweeps.append(m_step, "flip/viscous/products", {m_links, masses, right, guess}, {response},
                      Sweeps::AfterWholeTurn);
        m_step.each("flip/viscous/improve", poisson.threads(), {live, progress, inverse, response},
                    {m_slowed, search, right, guess});
    });
    m_step.each("flip/viscous/finish", m_grid.count,
                {live, masses, m_gaps, before, poisson.pressure(), m_grid.surface, m_grid.openings},
                {m_slowed});
    return m_slowed.field;
}

void Viscosity::appendDeformation(const Access& affine) {
    if (m_strain) {
        m_step.stage("slime").each("flip/slime/deform", m_swarm.port.capacity,
                                   m_swarm.withSolids({m_sorted.starts.array(), m_sorted.points,
                                                       m_swarm.velocities(), affine, m_sortedStrain}),
                                   {*m_strain});
    }
}

} // namespace seafire

#include "core/solvers/buffers.h"
#include "core/solvers/flip/tension.h"
#include "core/solvers/flip/viscosity.h"
#include "core/solvers/particles/obstacles.h"
#include "core/solvers/particles/seeding.h"
#include "core/solvers/particles/sources.h"

#include <cmath>

namespace seafire {
namespace {

Staggered addStaggered(const NodeBuilder& node, glm::ivec3 cells) {
    constexpr int planesOfSums = 7;
    const glm::ivec3 size = paddedSize(cells);
    const auto scratch = [&](const std::string& name, Format format) {
        return Access{name, node.scratchArray(name, size, format)};
    };
    return {size,
            volumeOf(size),
            scratch("openings", Format::RGBA32F),
            scratch("room", Format::RG32F),
            {"sums", node.scratchArray("sums", size * glm::ivec3(1, 1, planesOfSums), Format::R32I)},
            scratch("surface", Format::R32F),
            scratch("carried", Format::RGBA32F),
            scratch("shift", Format::RGBA32F),
            {"velocity", node.stateArray("velocity", size, Format::RGBA32F, "m/s")}};
}

void deriveRates(const NodeBuilder& node, Swarm& swarm) {
    // One V-cycle may overshoot, so a substep never asks for the whole correction.
    constexpr double greatestShare = 0.5;
    const double substep = node.plan().stepSeconds / swarm.substeps;
    const double share = std::min(-std::expm1(-node.number("volume_correction") * substep), greatestShare);
    node.derive(swarm.scope, "correction_share", static_cast<float>(share));
    node.derive(swarm.scope, "pascals_per_speed",
                static_cast<float>(swarm.port.liquid.density * swarm.port.tank.box.cellSize / substep));
    Viscosity::derive(node, swarm);
    swarm.scope.constants["AFFINE"] = node.text("transfer") == "apic" || Viscosity::matters(swarm) ? 1 : 0;
}

class FlipWriter {
public:
    FlipWriter(const NodeBuilder& node, const Swarm& swarm)
        : m_node(node), m_swarm(swarm), m_sorted(addSorted(node, swarm)),
          m_grid(addStaggered(node, swarm.cells())), m_poisson(node, swarm.cells()),
          m_step(node.plan().step, swarm.scope), m_driven(m_grid.carried) {
        if (Viscosity::matters(swarm)) {
            m_viscosity.emplace(node, swarm, m_sorted, m_grid);
        }
        if (swarm.scope.constants.at("AFFINE") == 1) {
            const glm::ivec3 size(3 * swarm.port.capacity, 1, 1);
            m_affine = {{"affine", node.stateArray("affine", size, Format::RGBA32F, "m/s")}};
        }
    }

    void appendStep() {
        appendReturnOfSpills(m_node, m_swarm);
        m_step.loop(m_swarm.substeps, [&] {
            appendObstacles(m_node, m_swarm);
            if (!m_swarm.port.obstacles.empty()) {
                appendSurvey(m_step.stage("obstacles"));
            }
            appendDrains(m_node, m_swarm);
            appendSort(m_node, m_step, m_swarm, m_sorted);
            appendForces(m_step, m_swarm, m_sorted);
            appendToGrid();
            m_poisson.appendMatrix(m_step.stage("matrix"), m_grid.surface, m_grid.openings);
            appendVolumeCorrection();
            appendStresses();
            m_poisson.appendSolve(m_node, m_step.stage("pressure"), flows());
            appendProjection();
            appendToParticles();
            appendEmitters(m_node, m_swarm);
        });
    }

    /// After appendStep(), which places the obstacles that the liquid must start clear of.
    void appendInit() const {
        std::vector<Access> stale = withAffine({m_grid.openings, m_grid.velocity, m_poisson.pressure()});
        if (m_viscosity && m_viscosity->strain()) {
            stale.push_back(*m_viscosity->strain());
        }
        appendSeeding(m_node, m_swarm, m_sorted, stale);
        PassWriter init(m_node.plan().init, m_swarm.scope);
        appendSurvey(init.stage("fill")).afterEdit = true;
    }

    void appendViews() const {
        const ParticlesPort& port = m_swarm.port;
        PassWriter view(m_node.plan().view, m_swarm.scope);
        view.stage("velocity")
            .each("flip/centre", volumeOf(m_swarm.cells()), {m_grid.velocity},
                  {{"centred", port.gridVelocity}});
        addSwarmBuffers(m_node, m_swarm);
        addPressureBuffer(m_node, m_swarm, "flip/slice_pressure", m_poisson.pressure());

        const glm::ivec2 floor(m_swarm.cells().x, m_swarm.cells().z);
        const FieldId columns = m_node.scratch("health", {floor}, Format::RGBA32F);
        std::vector<Access> reads = flows();
        reads.insert(reads.end(), {m_grid.velocity, m_poisson.inverse()});
        view.stage("health").map("flip/health", reads, {{"health", columns}});
        m_node.plan().monitors.flow = appendSum(m_node, view, "health", columns, true);
    }

private:
    [[nodiscard]] std::vector<Access> flows() const {
        return m_swarm.withSolids({m_driven, m_grid.openings});
    }
    [[nodiscard]] std::vector<Access> withAffine(std::vector<Access> arrays) const {
        arrays.insert(arrays.end(), m_affine.begin(), m_affine.end());
        return arrays;
    }

    Pass& appendSurvey(PassWriter& writer) const {
        return writer.each("flip/survey", m_grid.count, m_swarm.solids, {m_grid.openings, m_grid.room});
    }

    void appendToGrid() {
        const std::vector<Access> reads =
            withAffine({m_sorted.starts.array(), m_sorted.points, m_sorted.motions, m_sorted.origins});
        m_step.stage("to grid");
        if (m_node.options().pipeline == Pipeline::Tuned) {
            constexpr glm::ivec3 group(128, 1, 1);
            m_step.compute("flip/to_grid_tiled", m_sorted.tiles * group, group, reads, {m_grid.sums}).clears =
                true;
        } else {
            m_step.each("flip/to_grid", m_swarm.port.capacity, reads, {m_grid.sums}).clears = true;
        }
        m_step.each("flip/normalise", m_grid.count, {m_grid.sums, m_grid.room},
                    {m_grid.carried, m_grid.surface, {"fullness", m_swarm.port.fullness}});
    }

    void appendVolumeCorrection() {
        m_step.stage("volume correction")
            .each("flip/crowding", m_poisson.threads(),
                  {m_grid.sums, m_grid.room, m_grid.surface, m_grid.openings, m_poisson.inverse()},
                  {m_poisson.right(), m_poisson.guess()});
        m_poisson.appendCycle(m_step);
        m_step.each("flip/spread", m_grid.count, {m_poisson.guess(), m_grid.surface, m_grid.openings},
                    {m_grid.shift});
    }

    void appendStresses() {
        if (tensionMatters(m_swarm)) {
            m_driven.field = appendTension(m_node, m_swarm, m_grid);
        }
        if (m_viscosity) {
            m_driven.field = m_viscosity->appendSolve(m_driven.field, m_poisson);
        }
    }

    void appendProjection() {
        m_step.stage("project").each("flip/project", m_grid.count,
                                     {m_driven, m_poisson.pressure(), m_grid.surface, m_grid.openings},
                                     {m_grid.velocity});
        m_step.each("flip/extend", m_grid.count, flows(), {m_grid.velocity});
    }

    void appendToParticles() {
        m_step.stage("to particles")
            .each("flip/to_particles", m_swarm.port.capacity,
                  m_swarm.withSolids({m_sorted.starts.array(), m_sorted.points, m_sorted.motions,
                                      m_grid.velocity, m_grid.carried, m_grid.shift, m_grid.surface}),
                  withAffine({m_swarm.places(), m_swarm.velocities()}));
        if (m_viscosity) {
            m_viscosity->appendDeformation(m_affine.front());
        }
    }

    const NodeBuilder& m_node;
    const Swarm& m_swarm;
    Sorted m_sorted;
    Staggered m_grid;
    BoxPoisson m_poisson;
    std::vector<Access>
        m_affine; ///< APIC's three gradients for each particle. A thick liquid always has them.
    PassWriter m_step;
    Access m_driven; ///< What the projection takes for `carried`: that, after tension and viscosity.
    std::optional<Viscosity> m_viscosity;
};

} // namespace

Built buildFlip(const NodeBuilder& node) {
    Result<Swarm> swarm = addSwarm(node);
    if (!swarm) {
        return failure(swarm.error());
    }
    if (const Status fits = checkRimmedGrid(node, "flip.cells", paddedSize(swarm->cells())); !fits) {
        return failure(fits.error());
    }
    deriveRates(node, *swarm);
    FlipWriter writer(node, *swarm);
    writer.appendStep();
    writer.appendInit();
    writer.appendViews();
    return swarm->port;
}

} // namespace seafire

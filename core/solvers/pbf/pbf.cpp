#include "core/solvers/particles/obstacles.h"
#include "core/solvers/particles/seeding.h"
#include "core/solvers/particles/sources.h"
#include "core/solvers/pbf/neighbourhood.h"
#include "core/solvers/pbf/pace.h"
#include "core/solvers/pbf/viscosity.h"

namespace seafire {
namespace {

class PbfWriter {
public:
    PbfWriter(const NodeBuilder& node, const Swarm& swarm)
        : m_node(node), m_swarm(swarm), m_slots(swarm.port.capacity), m_around(addNeighbourhood(node, swarm)),
          m_pressures{"pressures", node.stateArray("pressures", {m_slots, 1, 1}, Format::RG32F, "Pa")},
          m_pull{"pull", node.scratchArray("pull", swarm.cells() + 2, Format::RGBA32F)},
          m_flow(addList(node, swarm, "flow", Format::RGBA32F)),
          m_trial(addList(node, swarm, "trial", Format::RGBA32F)),
          m_loaded(addList(node, swarm, "loaded", Format::RGBA32F)),
          m_ledger(addList(node, swarm, "ledger", Format::RGBA32F)), m_step(node.plan().step, swarm.scope) {}

    void appendStep() {
        appendReturnOfSpills(m_node, m_swarm);
        m_step.loop(m_swarm.substeps, [&] {
            appendObstacles(m_node, m_swarm);
            appendDrains(m_node, m_swarm);
            appendNeighbourhood(m_node, m_step, m_swarm, m_around);
            appendForces(m_step, m_swarm, m_around.sorted);
            appendCohesion();
            appendAcceleration();
            // Here m_flow has felt every force and the last pressure, and nothing has moved yet.
            m_memory = appendViscosity(m_node, m_step, m_swarm, m_around, m_flow);
            appendDensitySolve();
            appendMove();
            appendEmitters(m_node, m_swarm);
        });
    }

    /// After appendStep(), which places the obstacles that the liquid must start clear of.
    void appendInit() const {
        const FieldId stamp = appendSeeding(m_node, m_swarm, m_around.sorted, m_memory);
        PassWriter(m_node.plan().init, m_swarm.scope)
            .stage("fill")
            .each("pbf/prime", m_slots, {m_swarm.places()}, {{"stamp", stamp}, m_pressures});
    }

    void appendViews() const {
        constexpr int sumsPerCell = 5;
        const ParticlesPort& port = m_swarm.port;
        const Access sums{"sums", m_node.scratchArray("sums", m_swarm.cells() * glm::ivec3(sumsPerCell, 1, 1),
                                                      Format::R32I)};
        PassWriter view(m_node.plan().view, m_swarm.scope);
        view.stage("velocity")
            .each("pbf/to_cells", m_slots, {m_swarm.places(), m_swarm.velocities(), m_pressures}, {sums})
            .clears = true;
        view.each("pbf/centre", volumeOf(m_swarm.cells()), {sums}, {{"centred", port.gridVelocity}});
        addSwarmBuffers(m_node, m_swarm);
        addPressureBuffer(m_node, m_swarm, "pbf/slice_pressure", sums);
    }

private:
    void appendCohesion() {
        const glm::ivec3 rimmed = m_swarm.cells() + 2;
        const int cells = volumeOf(rimmed);
        const Access mass{"mass", m_node.scratchArray("mass", rimmed, Format::R32I)};
        const Access matter{"matter", m_node.scratchArray("matter", rimmed, Format::R32F)};
        m_step.stage("surface tension");
        m_step.each("pbf/weigh", m_slots, {m_around.sorted.starts.array(), m_around.sorted.points}, {mass})
            .clears = true;
        m_step.each("pbf/fill", cells, m_swarm.withSolids({mass}),
                    {matter, {"fullness", m_swarm.port.fullness}});
        m_step.each("pbf/pull", cells, {mass, matter}, {m_pull});
    }

    void appendAcceleration() {
        const Sorted& sorted = m_around.sorted;
        m_step.stage("accelerate");
        const Access pushed = addList(m_node, m_swarm, "pushed", Format::RGBA32F);
        m_step.each("pbf/recall", m_slots,
                    {sorted.starts.array(), sorted.points, sorted.origins, m_pressures}, {m_loaded});
        m_step.each(
            "pbf/accelerate", m_slots,
            {m_around.neighbours, m_around.planes, m_around.contacts, m_loaded, sorted.motions, m_pull},
            {pushed, m_ledger});
        m_step.stage("smooth").each(
            "pbf/smooth", m_slots,
            {m_around.neighbours, m_around.planes, m_around.contacts, m_loaded, pushed, sorted.motions},
            {m_flow, m_ledger});
    }

    void appendDensitySolve() {
        const auto predict = [&](int pressed) {
            m_step.each(
                "pbf/predict", m_slots,
                {m_around.neighbours, m_around.planes, m_around.contacts, m_around.sorted.points, m_loaded},
                {m_flow, m_trial}, {{"PRESSED", pressed}});
        };
        m_step.stage("pressure");
        predict(0);
        m_step.loop(m_node.integer("iterations"), [&] {
            m_step.each("pbf/density", m_slots, {m_around.neighbours, m_around.planes, m_trial},
                        {m_loaded, m_ledger});
            predict(1);
        });
    }

    void appendMove() {
        m_step.stage("move").each(
            "pbf/move", m_slots,
            m_swarm.withSolids({m_around.sorted.starts.array(), m_around.sorted.points, m_flow}),
            {m_swarm.places(), m_swarm.velocities()});
        m_step.each("pbf/remember", m_slots,
                    {m_around.sorted.starts.array(), m_around.sorted.points, m_pull, m_ledger},
                    {m_pressures});
    }

    const NodeBuilder& m_node;
    const Swarm& m_swarm;
    int m_slots;
    Neighbourhood m_around;
    Access m_pressures; ///< By slot: what the next substep starts from, and what a gauge would read.
    Access m_pull;      ///< Over the cells and a rim: the gradient of the smoothed matter, and its value.
    std::vector<Access> m_memory; ///< A thick liquid's state.
    // The rest are in sorted order.
    Access m_flow;   ///< The new velocity, in the form of Sorted::motions.
    Access m_trial;  ///< The point to which that leads.
    Access m_loaded; ///< A point, and the load with which it is about to push its neighbours.
    Access m_ledger; ///< See kernels/pbf/ledger.glsl.
    PassWriter m_step;
};

} // namespace

Built buildPbf(const NodeBuilder& node) {
    // The list of neighbours must fit a buffer of 2 GiB.
    constexpr int mostParticles = 8'000'000;
    Result<Swarm> swarm =
        addSwarm(node, {.longestSubstep = longestSubstep(node), .mostSlots = mostParticles, .shaken = false});
    if (!swarm) {
        return failure(swarm.error());
    }
    if (const Status fits = checkRimmedGrid(node, "pbf.cells", swarm->cells() + 2); !fits) {
        return failure(fits.error());
    }
    derivePbfRates(node, *swarm);
    deriveViscosity(node, *swarm);
    PbfWriter writer(node, *swarm);
    writer.appendStep();
    writer.appendInit();
    writer.appendViews();
    return swarm->port;
}

} // namespace seafire

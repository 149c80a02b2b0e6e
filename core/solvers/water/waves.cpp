#include "core/solvers/water/water.h"
#include "core/solvers/water/waves_spectral.h"

#include <cmath>

namespace seafire {
namespace {

/// Substeps come in runs that `tuned` fuses into one dispatch.
constexpr int substepBatch = 4;
constexpr int maxSubsteps = 512;

/// How many substeps keep long waves stable. With λ the stencil's largest eigenvalue, the limits of the wave
/// and of diffusion join in c²λ dt² + 2νλ dt < 4.
double substepsNeeded(double depth, double viscosity, double cellSize, double seconds) {
    constexpr double safety = 0.9;
    const double eigenvalue = 16 / (3 * cellSize * cellSize);
    const double diffusion = viscosity * eigenvalue;
    const double rate = (diffusion + std::sqrt(diffusion * diffusion + 4 * gravity * depth * eigenvalue)) / 4;
    return substepBatch * std::ceil(seconds * rate / (safety * substepBatch));
}

class WavesWriter {
public:
    WavesWriter(const NodeBuilder& node, const TrackingPort& tracking)
        : m_node(node), m_tracking(tracking), m_domain(tracking.domain), m_liquid(liquidOf(node)),
          m_viscosity(m_liquid.kinematicViscosity() * node.number("viscosity_gain")),
          m_spectral(node.text("method") == "spectral"),
          m_scope(node.bind(m_domain.scope)), m_grid{m_spectral ? spectralCells(m_domain.flowCells)
                                                                : m_domain.flowCells,
                                                     m_domain.dyeGrid.wrap, m_domain.extent},
          m_state(node.state("state", m_grid, Format::RG32F)),
          m_hollow(node.state("hollow", m_grid, Format::R32F, "m")),
          m_surface(node.state("surface", m_grid, Format::RGBA32F)) {
        node.derive(m_scope, "viscosity", static_cast<float>(m_viscosity));
        node.derive(m_scope, "capillarity", static_cast<float>(m_liquid.tension / m_liquid.density));
        if (!m_spectral && m_scope.constants.at("has_obstacles") != 0) {
            m_clear = node.state("clear", m_grid, Format::R32F);
        }
    }

    Built write() {
        PassWriter init(m_node.plan().init, m_scope);
        init.stage("start").map("waves/start", {}, {{"state", m_state}});
        writeSurface(init).afterEdit = true;

        PassWriter step(m_node.plan().step, m_scope);
        disturb(step);
        if (m_spectral) {
            advanceSpectrum(m_node, m_scope, m_state);
        } else if (const Status advanced = advanceLongWaves(); !advanced) {
            return failure(advanced.error());
        }
        writeSurface(step);

        constexpr float typicalHeight = 0.01F;
        const WaterPort water{m_tracking, m_liquid, m_surface, {}, m_scope.inputs.at("in_obstacles")};
        return offerWater(m_node, m_scope, water, 0, typicalHeight);
    }

private:
    /// Adds the field of cells that are clear of obstacles, if there is one.
    [[nodiscard]] std::vector<Access> withClear(std::vector<Access> fields, int radius = 0) const {
        if (m_clear) {
            fields.push_back({"clear", *m_clear, radius});
        }
        return fields;
    }

    void disturb(PassWriter& step) const {
        step.stage("disturb").map("waves/disturb",
                                  {{"state", m_state, Access::anywhere},
                                   {"hollow", m_hollow},
                                   {"surface", m_surface},
                                   {"tracking", m_tracking.map, Access::anywhere},
                                   {"tint", m_tracking.tint, Access::anywhere}},
                                  withClear({{"state", m_state}, {"hollow", m_hollow}}));
    }

    [[nodiscard]] Status advanceLongWaves() const {
        const double seconds = m_node.plan().stepSeconds;
        const double substeps =
            substepsNeeded(m_node.number("depth"), m_viscosity, m_domain.cellSize, seconds);
        if (substeps > maxSubsteps) {
            return failure(problem("waves.substeps",
                                   "long waves need %1 substeps to stay stable, and the limit is %2; use the "
                                   "spectral method, or lessen the cells, depth, viscosity or step",
                                   substeps, maxSubsteps)
                               .on(m_node.id(), "method"));
        }
        Scope scope = m_scope;
        m_node.derive(scope, "substep_s", static_cast<float>(seconds / substeps));
        PassWriter step(m_node.plan().step, scope);
        step.stage("long waves").loop(static_cast<int>(substeps) / substepBatch, [&] {
            for (int i = 0; i < substepBatch; ++i) {
                step.map("waves/long_wave", withClear({{"state", m_state, 1}}, 1), {{"state", m_state}});
            }
        });
        return {};
    }

    Pass& writeSurface(PassWriter& writer) const {
        return writer.stage("surface").map("waves/surface",
                                           withClear({{"state", m_state, 1}, {"hollow", m_hollow}}),
                                           {{"surface", m_surface}});
    }

    const NodeBuilder& m_node;
    const TrackingPort& m_tracking;
    const DomainPort& m_domain;
    Liquid m_liquid;
    double m_viscosity; ///< Kinematic, with its gain.
    bool m_spectral;
    Scope m_scope;
    Grid m_grid;
    FieldId m_state; ///< Head and potential, as kernels/waves/basin.glsl describes them.
    FieldId m_hollow;
    FieldId m_surface;
    std::optional<FieldId> m_clear;
};

} // namespace

Built buildWaves(const NodeBuilder& node) {
    const auto tracking = node.input<TrackingPort>("tracking");
    return WavesWriter(node, tracking).write();
}

} // namespace seafire

#include "core/solvers/buffers.h"
#include "core/solvers/pressure.h"

#include <cmath>

namespace seafire {
namespace {

constexpr int anywhere = Access::anywhere;

constexpr int diffusionBatch = 4;
/// Past this number a step already smooths over 45 cells, and the iterations would outgrow any budget.
constexpr int maxDiffusion = 2000;

/// How many Jacobi iterations with momentum the implicit viscosity step needs: one, or two with whole batches
/// between them. `number` is the viscosity times the step, over a cell's area.
int diffusionIterations(double number) {
    constexpr double tolerance = 0.01;
    if (4 * number / (1 + 4 * number) <= tolerance) {
        return 1;
    }
    number = std::min<double>(number, maxDiffusion);
    const double root = std::sqrt(1 + 8 * number) / (1 + 4 * number);
    const double momentum = 2 / (1 + root);

    // After n iterations the error is at most (momentum - 1)^(n/2) (1 + n root) of the whole change.
    int iterations = 2;
    while (std::pow(momentum - 1, iterations / 2) * (1 + iterations * root) > tolerance) {
        iterations += diffusionBatch;
    }
    return iterations;
}

class FlowWriter {
public:
    FlowWriter(const NodeBuilder& node, const TrackingPort& tracking)
        : m_node(node), m_tracking(tracking), m_domain(tracking.domain), m_grid(m_domain.flowGrid()),
          m_scope(node.bind(m_domain.scope)),
          m_velocity(node.add({"velocity", m_grid, Format::RG32F, "m/s", true, true})),
          m_heat(node.state("heat", m_grid, Format::R32F, "K")),
          m_faces(node.state("faces", m_grid, Format::RGBA16F)),
          m_pressure(node.state("pressure", m_grid, Format::R32F, "Pa")),
          m_motion(node.state("motion", m_grid, Format::RGBA32F)),
          m_divergence(node.scratch("divergence", m_grid, Format::R32F, "1/s")),
          m_poisson{m_domain.flowCells, m_faces, node.scratch("source", m_grid, Format::R32F, "Pa"),
                    node.scratch("correction", m_grid, Format::R32F, "Pa")} {}

    FlowPort write() {
        takeLiquid();
        const int substeps = m_node.integer("substeps");
        const double seconds = m_node.plan().stepSeconds / substeps;
        const double viscosity = m_viscosity * m_node.number("viscosity_gain");
        const double diffusionScale = seconds / (m_domain.cellSize * m_domain.cellSize);
        const int needed = diffusionIterations(viscosity * diffusionScale);
        m_node.derive(m_scope, "substep_s", static_cast<float>(seconds));
        m_node.derive(m_scope, "diffusion_scale", static_cast<float>(diffusionScale));
        m_scope.constants["MAX_DIFFUSION"] = maxDiffusion;

        if (m_scope.constants.at("has_kick") != 0) {
            PassWriter(m_node.plan().init, m_scope)
                .stage("kick")
                .map("flow/kick", {}, {{"velocity", m_velocity}});
        }
        PassWriter step(m_node.plan().step, m_scope);
        bool sheared = false;
        const auto substep = [&] {
            push(step);
            transport(step, needed);
            sheared = appendProjection(m_node, m_domain, step, m_poisson, {m_velocity, m_pressure, m_motion});
        };
        if (substeps > 1) {
            step.loop(substeps, substep);
        } else {
            substep();
        }
        if (!sheared) {
            step.stage("shear").map("flow/shear", {{"velocity", m_velocity, 1}}, {{"motion", m_motion}});
        }

        addBuffers();
        return {m_domain, m_motion, m_heat, m_scope.inputs.at("in_obstacles"), m_tracking};
    }

private:
    /// A wired liquid's constants stand in for the node's own.
    void takeLiquid() {
        for (const Liquid& liquid : m_node.inputs<Liquid>("liquid")) {
            m_viscosity = liquid.kinematicViscosity();
            m_density = liquid.density;
            Scope own;
            m_node.derive(own, "liquid_viscosity", static_cast<float>(m_viscosity));
            m_node.derive(own, "liquid_density", static_cast<float>(m_density));
            m_scope.parameters["p_viscosity"] = own.parameters.at("liquid_viscosity");
            m_scope.parameters["p_density"] = own.parameters.at("liquid_density");
        }
    }

    void push(PassWriter& step) const {
        const FieldId curl = m_node.scratch("curl", m_grid, Format::R32F, "1/s");
        step.stage("obstacles").map("flow/faces", {}, {{"faces", m_faces}});
        step.stage("inject").map("flow/inject",
                                 {{"velocity", m_velocity},
                                  {"heat", m_heat},
                                  {"tracking", m_tracking.map, anywhere},
                                  {"tint", m_tracking.tint, anywhere}},
                                 {{"velocity", m_velocity}, {"heat", m_heat}});
        step.stage("forces").map("flow/forces",
                                 {{"velocity", m_velocity, 1}, {"heat", m_heat, 1}, {"faces", m_faces}},
                                 {{"velocity", m_velocity}});
        step.stage("curl").map("flow/curl", {{"velocity", m_velocity, 1}}, {{"curl", curl}});
        step.stage("confinement")
            .map("flow/confine", {{"velocity", m_velocity}, {"curl", curl, 1}, {"faces", m_faces}},
                 {{"velocity", m_velocity}});
    }

    /// Appends MacCormack's first half, if it is in use, and returns what advect() then reads.
    std::vector<Access> predict(PassWriter& step) const {
        std::vector<Access> reads = {
            {"velocity", m_velocity, anywhere}, {"heat", m_heat, anywhere}, {"faces", m_faces}};
        if (m_node.text("advection") == "maccormack") {
            const FieldId velocity = m_node.add({"predicted", m_grid, Format::RG32F, "m/s", false, true});
            const FieldId heat = m_node.scratch("predicted_heat", m_grid, Format::R32F, "K");
            step.stage("advect velocity")
                .map("flow/advect", reads, {{"velocity", velocity}, {"heat", heat}}, {{"PREDICTING", 1}});
            reads.insert(reads.end(), {{"predicted", velocity, anywhere}, {"predictedHeat", heat, anywhere}});
        }
        return reads;
    }

    void advect(PassWriter& step, const std::vector<Access>& reads) const {
        step.stage("advect velocity")
            .map(m_node.text("advection") == "maccormack" ? "flow/maccormack" : "flow/advect", reads,
                 {{"velocity", m_velocity}, {"heat", m_heat}}, {{"PREDICTING", 0}});
    }

    /// Advects, diffuses and sets up the pressure solve. It holds a version for every count of `iterations`,
    /// so a live edit of the viscosity only switches between them.
    void transport(PassWriter& step, int iterations) const {
        const std::vector<Access> advected = predict(step);
        if (m_node.options().pipeline != Pipeline::Tuned) {
            advect(step, advected);
            step.loop(iterations == 1 ? 1 : 0, [&] { diffuseOnce(step); });
            step.loop(iterations > 1 ? 1 : 0, [&] { diffuse(step, iterations / diffusionBatch); });
            setUpPressure(step);
            return;
        }
        // Nothing fuses across a loop, even one that takes no turns, so here each version is whole.
        const auto whole = [&](bool chosen, const std::function<void()>& diffusion) {
            step.loop(chosen ? 1 : 0, [&] {
                advect(step, advected);
                diffusion();
                setUpPressure(step);
            });
        };
        whole(iterations == 1, [&] { diffuseOnce(step); });
        whole(iterations == 2, [&] { diffuse(step, std::nullopt); });
        whole(iterations > 2, [&] { diffuse(step, iterations / diffusionBatch); });
    }

    /// Where no later pass reads such a field, it stays in registers. So versions must not share one.
    [[nodiscard]] FieldId addGuess(const std::string& name) const {
        return m_node.add({name, m_grid, Format::RG32F, "m/s", false, true});
    }

    void iterate(PassWriter& step, FieldId from, FieldId previous, FieldId to) const {
        const bool first = from == m_velocity;
        step.stage("viscosity")
            .map("flow/diffuse",
                 {{"guess", from, 1},
                  {"previous", first ? from : previous},
                  {"velocity", m_velocity},
                  {"faces", m_faces}},
                 {{"guess", to}, {"previous", previous}}, {{"FIRST", first ? 1 : 0}});
    }

    void diffuseOnce(PassWriter& step) const {
        iterate(step, m_velocity, addGuess("undiffused"), m_velocity);
    }

    void diffuse(PassWriter& step, std::optional<int> batches) const {
        const FieldId guess = addGuess(batches ? "diffused" : "diffused_once");
        const FieldId previous = addGuess(batches ? "diffused_before" : "diffused_before_last");
        iterate(step, m_velocity, previous, guess);
        if (batches) {
            step.loop(*batches, [&] {
                for (int i = 0; i < diffusionBatch; ++i) {
                    iterate(step, guess, previous, guess);
                }
            });
        }
        iterate(step, guess, previous, m_velocity);
    }

    /// Solves for a correction to last step's pressure: in float32 a small correction is far more exact
    /// than the whole.
    void setUpPressure(PassWriter& step) const {
        step.stage("divergence")
            .map("flow/divergence", {{"velocity", m_velocity, 1}, {"faces", m_faces}},
                 {{"divergence", m_divergence}});
        step.stage("warm start")
            .map("pressure/warm_start",
                 {{"divergence", m_divergence}, {"pressure", m_pressure, 1}, {"faces", m_faces}},
                 {{"source", m_poisson.source}, {"solution", m_poisson.solution}});
    }

    void addBuffers() const {
        const Grid cells{m_domain.flowCells, m_grid.wrap, m_grid.extent};
        const auto add = [&](const BufferRecipe& recipe) { addBuffer(m_node, m_scope, recipe); };
        add({"velocity",
             "m/s",
             2,
             BufferStyle::Velocity,
             0.3F,
             cells,
             "buffers/velocity",
             {{"velocity", m_velocity, 1}}});
        add({"divergence",
             "1/s",
             1,
             BufferStyle::Diverging,
             0.05F,
             cells,
             "buffers/divergence",
             {{"velocity", m_velocity, 1}, {"faces", m_faces}}});
        add(fromChannel({"pressure", "Pa", 1, BufferStyle::Grey, 0.1F * static_cast<float>(m_density), cells},
                        m_pressure));
        add(fromChannel({"shear", "1/s", 1, BufferStyle::Heat, 5, cells}, m_motion, 2));
        add(fromChannel({"curl", "1/s", 1, BufferStyle::Diverging, 5, cells}, m_motion, 3));
        add(fromChannel({"heat", "K", 1, BufferStyle::Heat, 200, cells}, m_heat));

        const FieldId health = m_node.scratch("health", m_grid, Format::RGBA32F);
        PassWriter view(m_node.plan().view, m_scope);
        view.stage("health").map(
            "buffers/flow_health",
            {{"divergence", m_divergence}, {"velocity", m_velocity, 1}, {"heat", m_heat}, {"faces", m_faces}},
            {{"health", health}});
        m_node.plan().monitors.flow = appendSum(m_node, view, "health", health, true);
    }

    const NodeBuilder& m_node;
    const TrackingPort& m_tracking;
    const DomainPort& m_domain;
    Grid m_grid;
    Scope m_scope;
    FieldId m_velocity;
    FieldId m_heat;
    FieldId m_faces; ///< How freely liquid crosses a cell's left, right, bottom and top.
    FieldId m_pressure;
    FieldId m_motion;
    FieldId m_divergence;
    Poisson m_poisson;
    double m_viscosity = m_node.number("viscosity"); ///< Kinematic.
    double m_density = m_node.number("density");
};

} // namespace

Built buildFlow(const NodeBuilder& node) {
    const auto tracking = node.input<TrackingPort>("tracking");
    return FlowWriter(node, tracking).write();
}

} // namespace seafire

#include "gpu/checks/bench.h"
#include "gpu/checks/groups.h"
#include "gpu/health.h"

#include <fmt/core.h>

#include <algorithm>

namespace seafire {
namespace {

/// A gust in a box 4 m wide, which the first step has to project from zero pressure.
Effect gust(const Bench& bench, glm::ivec2 cells, const char* sides, const char* ends, int cycles) {
    Effect effect = bench.stillWater({{"domain.size", Numbers{4, 4.0 * cells.y / cells.x}},
                                      {"domain.flow_cells", static_cast<double>(std::max(cells.x, cells.y))},
                                      {"domain.dye_cells", 32.0},
                                      {"domain.sides", sides},
                                      {"domain.ends", ends},
                                      {"flow.pressure_solver", "multigrid"},
                                      {"flow.multigrid_cycles", static_cast<double>(cycles)}});
    attach(effect, "force/wind", "flow.kick", {{"acceleration", Numbers{1, 0.4}}, {"gusts", 1.0}});
    return effect;
}

double residualOfFirstStep(const Bench& bench, const Effect& effect) {
    Simulation simulation = bench.start(effect);
    simulation.step();
    return measureHealth(simulation).residual().value_or(1);
}

/// Few cycles among many rocks leave the solve far from converged, so a wrong sweep cannot hide.
void pipelinesAgree(Bench& bench) {
    struct Case {
        const char* what;
        glm::ivec2 cells;
        const char* sides;
        const char* ends;
        int cycles;
    };
    constexpr std::array<Case, 8> cases = {{
        {"levels of one cell", {8, 4}, "wrap", "open", 1},
        {"odd sizes", {131, 102}, "wall", "floor", 3},
        {"the largest bottom", {173, 179}, "open", "open", 1},
        {"an odd seam in the bottom", {202, 198}, "wall", "wrap", 2},
        {"an odd seam above the bottom", {204, 200}, "wrap", "wrap", 2},
        {"an odd seam in the finest level", {53, 41}, "wrap", "wrap", 2},
        {"tiles of nothing but padding", {352, 192}, "open", "wall", 2},
        {"more tiles than each group adds up", {1057, 490}, "open", "open", 2},
    }};
    for (const Case& each : cases) {
        Effect effect = gust(bench, each.cells, each.sides, each.ends, each.cycles);
        attach(effect, "mask/noise", "flow.obstacles", {{"coverage", 0.15}, {"size", 0.5}});
        Simulation reference = bench.start(effect, Pipeline::Reference);
        reference.step();
        for (const Pipeline pipeline : {Pipeline::Tuned, Pipeline::Fragment}) {
            Simulation other = bench.start(effect, pipeline);
            other.step();
            bench.agree(each.what, reference, other, {"velocity", "pressure"}, 1e-4);
        }
    }
}

void convergesOnTheWake(Bench& bench) {
    Effect effect =
        bench.open("bioluminescent-wake",
                   {{"dye_cells", 128.0}, {"pressure_solver", "multigrid"}, {"flow.multigrid_cycles", 2.0}});
    attach(effect, "mask/circle", "flow.obstacles");
    Simulation simulation = bench.start(effect);
    advance(simulation, 10);
    double worst = 0;
    for (int step = 0; step < 20; ++step) {
        simulation.step();
        worst = worseOf(worst, measureHealth(simulation).residual().value_or(1));
    }
    bench.atMost("the worst residual after two cycles", worst, 1e-3);
}

/// A ring one cell thick, which no coarse level can see, shuts liquid in. Each cycle takes the move that
/// leaves the least residual, so none can add to it.
void pocket(Bench& bench) {
    for (const auto& [cells, edges] : {std::pair{96, "open"}, {90, "wall"}, {75, "wrap"}}) {
        double before = 1;
        for (const int cycles : {1, 2, 4, 16}) {
            Effect effect = gust(bench, glm::ivec2(cells), edges, edges, cycles);
            attach(effect, "mask/circle", "flow.obstacles", {{"radius", 1.0}, {"hole", 0.99}});
            const double residual = residualOfFirstStep(bench, effect);
            bench.atMost(fmt::format("the residual after {} cycles, {} edges", cycles, edges), residual,
                         cycles == 16 ? std::min(before, 1e-3) : before);
            before = residual;
        }
    }
}

} // namespace

std::vector<Check> multigridChecks() {
    return {{"flow/multigrid-pipelines-agree", pipelinesAgree},
            {"flow/multigrid-wake", convergesOnTheWake},
            {"flow/multigrid-pocket", pocket}};
}

} // namespace seafire

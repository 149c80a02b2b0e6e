#include "gpu/checks/groups.h"
#include "gpu/checks/particle_checks.h"
#include "gpu/health.h"

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include <algorithm>

namespace seafire {
namespace {

void staysAtRest(Bench& bench, const std::string& label, const Effect& effect) {
    Simulation simulation = bench.start(effect);
    const std::vector<glm::dvec3> start = particlesOf(simulation);
    advanceTo(simulation, 1);
    const std::vector<glm::dvec3> end = particlesOf(simulation);
    bench.holds(label + " keeps its particles", start.size() > 1000 && end.size() == start.size());
    double farthest = 0;
    for (size_t i = 0; i < std::min(start.size(), end.size()); ++i) {
        farthest = std::max(farthest, glm::distance(start[i], end[i]));
    }
    bench.atMost(label + ": the farthest drift in cells", farthest / tankCell, 0.1);
    bench.atMost(label + ": the top speed over that of a long wave",
                 fastestParticle(simulation) / std::sqrt(gravity * tankLevel), 0.005);
}

void rest(Bench& bench) {
    staysAtRest(bench, "a box", flipTank(bench, {{"box.level", 0.287}}));
    staysAtRest(bench, "a tilted box", flipTank(bench, {{"box.rotation", Numbers{12, 35, 20}}}));
    const MeshFile bowl = MeshFile::bowl(0.5);
    Effect effect = flipTank(bench, {{"box.size", Numbers{1.2, 0.7, 1.2}}});
    attach(effect, "mesh", "box.walls", {{"file", bowl.path()}, {"position", Numbers{0, 0.55, 0}}});
    staysAtRest(bench, "a bowl", effect);
}

void hydrostatic(Bench& bench) {
    constexpr double level = 0.287;
    constexpr double glycerol = 1261;
    Simulation simulation = bench.start(flipTank(bench, {{"box.level", level}, {"liquid", "glycerol"}}));
    advance(simulation, 3);
    const Image pressure = must(simulation.read("pressure"));
    for (const int row : {0, 3, 5}) {
        bench.near(fmt::format("the pressure in row {}", row), pressure.at(7, row),
                   glycerol * gravity * (level - (row + 0.5) * tankCell), 0.01);
    }
    bench.holds("there is none in the air", pressure.at(7, 6) == 0);
    bench.near("the distance to the floor", must(simulation.read("sdf")).at(7, 1), 1.5 * tankCell, 1e-4);
}

void convergence(Bench& bench) {
    for (const double tolerance : {1e-3, 1e-5}) {
        Effect effect = flipTank(bench, {{"flip.tolerance", tolerance}});
        if (tolerance < 1e-3) {
            set(effect, {{"flip.iterations", 30.0}});
        }
        attachStirring(effect, 10);
        Simulation simulation = bench.start(effect);
        double worst = 0;
        for (int step = 0; step < 20; ++step) {
            simulation.step();
            worst = worseOf(worst, measureHealth(simulation).residual().value_or(1));
        }
        bench.atMost("the worst residual", worst, tolerance);
    }
}

} // namespace

std::vector<Check> flipChecks() {
    static const Solver flip{"flip"};
    static const Solver apic{"flip", {{"flip.transfer", "apic"}}};
    std::vector<Check> checks = {
        {"flip/column", [](Bench& bench) { columnCollapses(bench, flip); }},
        {"flip/column-apic", [](Bench& bench) { columnCollapses(bench, apic); }, true},
        {"flip/rest", rest},
        {"flip/hydrostatic", hydrostatic},
        {"flip/sloshing", [](Bench& bench) { tankSloshes(bench, flip, 0.03); }},
        {"flip/convergence", convergence},
        {"flip/volume", [](Bench& bench) { volumeHolds(bench, flip, 60); }, true},
        {"flip/volume-apic", [](Bench& bench) { volumeHolds(bench, apic, 60); }, true},
        {"flip/piston", [](Bench& bench) { pistonPushes(bench, flip); }},
        {"flip/pour-and-drain", [](Bench& bench) { pourAndDrain(bench, flip, 0); }},
        {"flip/thin-bowl", [](Bench& bench) { thinBowlHolds(bench, flip, 1); }},
        {"flip/thin-bowl-for-a-minute", [](Bench& bench) { thinBowlHolds(bench, flip, 60); }, true},
        {"flip/spills-return", [](Bench& bench) { spillsReturn(bench, flip); }},
        {"flip/repeats", [](Bench& bench) { runsRepeat(bench, flip); }},
        {"flip/pipelines", [](Bench& bench) { swarmPipelinesAgree(bench, flip, 23); }},
        {"flip/pipelines-apic", [](Bench& bench) { swarmPipelinesAgree(bench, apic, 61); }, true},
        {"flip/edits", [](Bench& bench) { editsKeepOrRefill(bench, flip); }},
        {"flip/clamps-and-nans", [](Bench& bench) { clampsAndNans(bench, flip); }},
        {"flip/extremes", [](Bench& bench) { extremesStayFinite(bench, flip); }, true}};
    const std::vector<Check> stresses = flipStressChecks();
    checks.insert(checks.end(), stresses.begin(), stresses.end());
    return checks;
}

} // namespace seafire

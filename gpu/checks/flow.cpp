#include "core/media/measure.h"
#include "gpu/checks/bench.h"
#include "gpu/checks/groups.h"
#include "gpu/health.h"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

namespace seafire {
namespace {

struct Station {
    double position;
    double atRe100;
    double atRe1000;
};

// Ghia, Ghia and Shin, J. Comput. Phys. 48 (1982), tables I and II, without the rows on the walls.
constexpr std::array<Station, 15> uAlongVertical = {{
    {0.9766, 0.84123, 0.65928},
    {0.9688, 0.78871, 0.57492},
    {0.9609, 0.73722, 0.51117},
    {0.9531, 0.68717, 0.46604},
    {0.8516, 0.23151, 0.33304},
    {0.7344, 0.00332, 0.18719},
    {0.6172, -0.13641, 0.05702},
    {0.5000, -0.20581, -0.06080},
    {0.4531, -0.21090, -0.10648},
    {0.2813, -0.15662, -0.27805},
    {0.1719, -0.10150, -0.38289},
    {0.1016, -0.06434, -0.29730},
    {0.0703, -0.04775, -0.22220},
    {0.0625, -0.04192, -0.20196},
    {0.0547, -0.03717, -0.18109},
}};
constexpr std::array<Station, 15> vAlongHorizontal = {{
    {0.9688, -0.05906, -0.21388},
    {0.9609, -0.07391, -0.27669},
    {0.9531, -0.08864, -0.33714},
    {0.9453, -0.10313, -0.39188},
    {0.9063, -0.16914, -0.51550},
    {0.8594, -0.22445, -0.42665},
    {0.8047, -0.24533, -0.31966},
    {0.5000, 0.05454, 0.02526},
    {0.2344, 0.17527, 0.32235},
    {0.2266, 0.17507, 0.33075},
    {0.1563, 0.16077, 0.37095},
    {0.0938, 0.12317, 0.32627},
    {0.0781, 0.10890, 0.30353},
    {0.0703, 0.10091, 0.29012},
    {0.0625, 0.09233, 0.27485},
}};

void compareCavity(Bench& bench, double viscosity, double seconds, double Station::*published,
                   double tolerance) {
    Simulation simulation =
        bench.start(bench.open("validation/cavity", {{"viscosity", viscosity}, {"flow_cells", 128.0}}));
    advanceTo(simulation, seconds);
    const Image velocity = must(simulation.read("velocity"));
    bench.holds("the flow is finite", isFinite(velocity));
    for (const int axis : {0, 1}) {
        double worst = 0;
        for (const Station& station : axis == 0 ? uAlongVertical : vAlongHorizontal) {
            glm::dvec2 point(0.5);
            point[1 - axis] = station.position;
            worst = std::max(worst, std::abs(sampleAt(velocity, point, axis) - station.*published));
        }
        bench.atMost(fmt::format("largest error of {} on its centreline, m/s", axis == 0 ? 'u' : 'v'), worst,
                     tolerance);
    }
}

double rmsSpeed(Simulation& simulation) {
    return rmsOf(must(simulation.read("velocity")));
}

void taylorGreen(Bench& bench) {
    constexpr double seconds = 2;
    for (const double viscosity : {0.1, 0.01}) {
        Simulation simulation =
            bench.start(bench.open("validation/taylor-green", {{"viscosity", viscosity}}));
        const double before = rmsSpeed(simulation);
        advanceTo(simulation, seconds);
        bench.near(fmt::format("the energy left at viscosity {}", viscosity),
                   std::pow(rmsSpeed(simulation) / before, 2), std::exp(-4 * viscosity * seconds), 0.03);
    }
}

/// On mud's own grid, where one step spreads momentum over many cells.
void shearWave(Bench& bench) {
    const Effect mud = bench.open("mud");
    const auto ofMud = [&](const char* id, const char* parameter) {
        const Node& node = *mud.preset.find(id);
        return mud.library->find(node.type)->valueOf(node, parameter);
    };
    const double viscosity =
        std::get<double>(ofMud("flow", "viscosity")) * std::get<double>(ofMud("flow", "viscosity_gain"));
    const double side = std::get<Numbers>(ofMud("domain", "size")).front();
    constexpr double stepSeconds = 1.0 / 60;
    constexpr int steps = 10;

    for (const double waves : {1, 4}) {
        const double wavenumber = 2 * std::numbers::pi * waves / side;
        Simulation simulation = bench.start(
            bench.open("validation/taylor-green", {{"viscosity", viscosity},
                                                   {"step_s", stepSeconds},
                                                   {"domain.size", Numbers{side, side}},
                                                   {"domain.flow_cells", ofMud("domain", "flow_cells")},
                                                   {"vortices.waves_x", 0.0},
                                                   {"vortices.waves_y", wavenumber}}));
        const double before = rmsSpeed(simulation);
        advance(simulation, steps);
        // A backward Euler step divides a wave by 1 + nu k^2 dt.
        bench.near(fmt::format("the decay per step of {} waves", waves),
                   std::log(before / rmsSpeed(simulation)) / steps,
                   std::log(1 + viscosity * wavenumber * wavenumber * stepSeconds), 0.05);
    }
}

void multigrid(Bench& bench) {
    for (const char* edges : {"wall", "open", "wrap"}) {
        for (const bool obstacles : {false, true}) {
            Effect effect = bench.stillWater({{"domain.size", Numbers{4, 4}},
                                              {"domain.flow_cells", 128.0},
                                              {"domain.sides", edges},
                                              {"domain.ends", edges},
                                              {"flow.pressure_solver", "multigrid"},
                                              {"flow.warm_start", 0.0}});
            attach(effect, "force/wind", "flow.kick", {{"acceleration", Numbers{1, 0.4}}, {"gusts", 1.0}});
            if (obstacles) {
                attach(effect, "mask/circle", "flow.obstacles",
                       {{"center", Numbers{1.2, 2.6}}, {"radius", 0.5}});
                attach(effect, "mask/box", "flow.obstacles",
                       {{"center", Numbers{2.7, 1.6}}, {"size", Numbers{2, 0.05}}, {"angle", 70.0}});
            }
            Simulation simulation = bench.start(effect);
            simulation.step();
            bench.atMost(
                fmt::format("divergence left, {} edges, {} obstacles", edges, obstacles ? "with" : "no"),
                measureHealth(simulation).residual().value_or(1), 1e-3);
        }
    }
}

/// Every solver converges on the same pressure, so given enough iterations they give the same flow.
void solversAgree(Bench& bench) {
    const auto project = [&](const char* solver) {
        Effect effect = bench.stillWater({{"domain.size", Numbers{4, 4}},
                                          {"domain.flow_cells", 16.0},
                                          {"flow.pressure_solver", solver},
                                          {"flow.pressure_iterations", 1000.0}});
        attach(effect, "force/wind", "flow.kick", {{"gusts", 1.0}});
        attach(effect, "mask/circle", "flow.obstacles");
        Simulation simulation = bench.start(effect);
        advance(simulation, 2);
        return must(simulation.read("velocity"));
    };
    const Image converged = project("multigrid");
    bench.holds("the liquid moves", rmsOf(converged) > 0);
    for (const char* solver : {"jacobi", "red-black", "chebyshev"}) {
        bench.atMost(fmt::format("{} against multigrid", solver),
                     relativeDifference(project(solver), converged), 0.01);
    }
}

/// Chebyshev's method needs about the square root of the iterations, so 8 stand in for 30 with some to spare.
void chebyshevIsSooner(Bench& bench) {
    const auto divergenceOf = [&](const char* solver, double iterations) {
        Simulation simulation = bench.start(bench.open(
            "bioluminescent-wake",
            {{"dye_cells", 128.0}, {"pressure_solver", solver}, {"flow.pressure_iterations", iterations}}));
        double sum = 0;
        for (int sample = 0; sample < 10; ++sample) {
            advance(simulation, 8);
            sum += measureHealth(simulation).divergenceAfter;
        }
        return sum;
    };
    bench.atMost("the divergence of 8 iterations over that of 30 red-black",
                 divergenceOf("chebyshev", 8) / divergenceOf("red-black", 30), 1);
}

/// Evenly warmed liquid in a wrapping box rises as a whole, at lift x rate x t^2 / 2.
void buoyancy(Bench& bench) {
    constexpr double lift = 0.01;
    constexpr double warming = 20;
    constexpr double seconds = 2;
    Effect effect =
        bench.stillWater({{"domain.sides", "wrap"}, {"domain.ends", "wrap"}, {"flow.cooling", 0.0}});
    attach(effect, "emitter/shape", "flow.heaters", {{"heat", warming}});
    attach(effect, "force/buoyancy", "flow.forces", {{"lift", lift}});
    Simulation simulation = bench.start(effect);
    advanceTo(simulation, seconds);
    bench.near("the upward speed", sampleAt(must(simulation.read("velocity")), {0.5, 0.5}, 1),
               lift * warming * seconds * seconds / 2, 0.02);
}

/// A tenth of the speed above the knee survives 1/60 s, and speed below it is left alone.
void knee(Bench& bench) {
    for (const auto& [speed, expected] : {std::pair{1.5, 1.5}, {5.0, 2.3}}) {
        Effect effect =
            bench.stillWater({{"domain.sides", "wrap"}, {"domain.ends", "wrap"}, {"flow.knee_speed", 2.0}});
        attach(effect, "force/wind", "flow.kick", {{"acceleration", Numbers{speed, 0}}, {"gusts", 0.0}});
        Simulation simulation = bench.start(effect);
        simulation.step();
        bench.near(fmt::format("a stream of {} m/s", speed),
                   sampleAt(must(simulation.read("velocity")), {0.5, 0.5}, 0), expected, 1e-4);
    }
}

} // namespace

std::vector<Check> flowChecks() {
    return {
        {"flow/cavity-100", [](Bench& bench) { compareCavity(bench, 0.01, 12, &Station::atRe100, 0.02); }},
        {"flow/cavity-1000", [](Bench& bench) { compareCavity(bench, 0.001, 35, &Station::atRe1000, 0.05); },
         true},
        {"flow/taylor-green", taylorGreen},
        {"flow/shear-wave", shearWave},
        {"flow/multigrid", multigrid},
        {"flow/solvers-agree", solversAgree},
        {"flow/chebyshev", chebyshevIsSooner},
        {"flow/buoyancy", buoyancy},
        {"flow/knee", knee}};
}

} // namespace seafire

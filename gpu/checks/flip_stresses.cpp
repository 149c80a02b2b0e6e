#include "gpu/checks/flip_rig.h"

#include <fmt/core.h>

#include <algorithm>
#include <complex>
#include <numbers>

namespace seafire {
namespace {

using std::numbers::pi;

constexpr double cell = 0.002;
constexpr double density = 1000;

Numbers inMetres(glm::dvec3 cells) {
    return {cells.x * cell, cells.y * cell, cells.z * cell};
}

/// A weightless block of a custom liquid, centred over the floor of a box. Sizes are in cells.
Effect blockOf(const Bench& bench, glm::dvec3 box, glm::dvec3 block, double lift, const Values& values) {
    Effect effect = flipTank(bench, {{"liquid", "custom"},
                                     {"liquid.density", density},
                                     {"liquid.tension", 0.0},
                                     {"box.cells", std::max({box.x, box.y, box.z})},
                                     {"flip.gravity", 0.0},
                                     {"flip.top_speed", 0.3},
                                     {"step_s", 0.005}});
    fillWithBlock(effect, cell, box, block, lift);
    set(effect, values);
    return effect;
}

/// The speed along x in a row of cells, over the middle of the floor.
double speedInRow(Simulation& simulation, int row) {
    const Image slice = must(simulation.read("velocity"));
    return slice.at(slice.size.x / 2, row);
}

/// Between a floor and a free surface, the shear wave sin(ky) with k = π / 2h decays at νk².
void shearWave(Bench& bench) {
    constexpr double viscosity = 0.1;
    for (const double depth : {4.0, 3.5}) {
        const double k = pi / (2 * depth * cell);
        Effect effect = blockOf(bench, {28, 7, 28}, {24, depth, 24}, 0, {{"liquid.viscosity", viscosity}});
        attachPush(effect, fmt::format("vec3(sin({} * place.y), 0.0, 0.0)", k), 0.012);
        Simulation simulation = bench.start(effect);
        advanceTo(simulation, 0.05);
        const double early = speedInRow(simulation, 2);
        advanceTo(simulation, 0.2);
        const double late = speedInRow(simulation, 2);
        bench.near(fmt::format("the rate of decay at a depth of {} cells", depth),
                   std::log(early / late) / 0.15, viscosity / density * k * k, 0.05);
        bench.near("the speed at the floor over that above", speedInRow(simulation, 0) / late,
                   std::sin(0.5 * k * cell) / std::sin(2.5 * k * cell), 0.05);
    }
}

/// Stokes's second problem, for a layer on a plate that shakes in its own plane, between two rows of cells.
void shakenPlate(Bench& bench) {
    constexpr double viscosity = 0.5;
    constexpr double hertz = 5;
    constexpr double swing = 0.0003;
    constexpr double top = 1.2;
    constexpr double surface = 5;
    constexpr int row = 3;
    Effect effect = blockOf(bench, {28, 8, 28}, {24, surface, 24}, 0,
                            {{"liquid.viscosity", viscosity}, {"step_s", 0.004}});
    const std::string plate = attach(effect, "mesh", "flip.obstacles",
                                     {{"file", "cube.obj"}, {"scale", Numbers{0.08, 0.02, 0.08}}});
    const std::string place =
        attach(effect, "signal/vector3", plate + ".position", {{"y", top * cell - 0.01}});
    attach(effect, "signal/oscillator", place + ".x", {{"rate", hertz}, {"low", -swing}, {"high", swing}});
    Simulation simulation = bench.start(effect);
    advanceTo(simulation, 1 / hertz);
    double fastest = 0;
    for (; simulation.seconds() < 1.5 / hertz; simulation.step()) {
        fastest = std::max(fastest, std::abs(speedInRow(simulation, row)));
    }
    const double omega = 2 * pi * hertz;
    const std::complex<double> k = std::sqrt(std::complex(0.0, omega * density / viscosity)) * cell;
    bench.near(
        "the swing of the liquid's speed", fastest,
        swing * omega * std::abs(std::cosh(k * (surface - row - 0.5)) / std::cosh(k * (surface - top))), 0.1);
}

/// A drop swings through its round shape at ω² = 8σ / ρR³ (Rayleigh), and viscosity leaves it round.
void roundDrop(Bench& bench) {
    constexpr double tension = 0.07;
    constexpr glm::dvec3 block(11, 8, 8);
    const double cubedRadius = block.x * block.y * block.z * std::pow(cell, 3) * 3 / (4 * pi);
    const double period = 2 * pi * std::sqrt(density * cubedRadius / (8 * tension));
    Effect effect =
        blockOf(bench, glm::dvec3(20), block, 6, {{"liquid.tension", tension}, {"liquid.viscosity", 0.02}});
    Simulation simulation = bench.start(effect);
    std::vector<double> crossings;
    for (double last = 1; crossings.size() < 3 && simulation.seconds() < 2 * period;) {
        simulation.step();
        const double excess = elongationOf(particlesOf(simulation)) - 1;
        if (excess * last < 0) {
            crossings.push_back(simulation.seconds() -
                                simulation.plan().stepSeconds * excess / (excess - last));
        }
        last = excess;
    }
    bench.holds("it swings to and fro", crossings.size() == 3);
    if (crossings.size() == 3) {
        bench.near("the period", crossings[2] - crossings[0], period, 0.1);
    }

    set(effect, {{"liquid.viscosity", 0.3},
                 {"box.block_size", inMetres({14, 6, 6})},
                 {"box.block_corner", inMetres({3, 7, 7})},
                 {"step_s", 0.01}});
    simulation = bench.start(effect);
    advanceTo(simulation, 0.6);
    bench.near("a thick bar's length over its width in the end", elongationOf(particlesOf(simulation)), 1,
               0.05);
}

/// Slime is poured onto a block of itself, so that viscosity, elasticity, tension and a nozzle all act.
void repeats(Bench& bench) {
    Effect effect = blockOf(bench, {13, 15, 11}, {6, 5, 6}, 0,
                            {{"liquid", "slime"}, {"flip.gravity", gravity}, {"flip.top_speed", 0.7}});
    attach(effect, "particles/emitter", "flip.emitters",
           {{"position", inMetres({0, 9, 0})}, {"radius", 2 * cell}, {"speed", 0.3}});
    Simulation tuned = bench.start(effect, Pipeline::Tuned);
    advance(tuned, 4);
    const Snapshot halfway = tuned.snapshot();
    advance(tuned, 4);
    const Snapshot end = tuned.snapshot();
    Simulation reference = bench.start(effect, Pipeline::Reference);
    advance(reference, 8);
    bench.agree("slime", reference, tuned, {"particles", "velocity", "pressure"}, 1e-3);

    must(tuned.restore(halfway));
    advance(tuned, 4);
    bench.holds("a run from a snapshot gives the same bits", tuned.snapshot() == end);
    tuned.reset();
    advance(tuned, 8);
    bench.holds("so does one after a reset", tuned.snapshot() == end);

    const std::vector<glm::dvec3> before = particlesOf(tuned);
    const auto change = [&](const std::string& liquid) {
        set(effect, {{"liquid", liquid}});
        reload(tuned, effect);
        return particlesOf(tuned) == before;
    };
    bench.holds("a thin liquid in its place keeps the particles", change("acetone"));
    bench.holds("so does a thick one", change("honey"));
    const int programs = tuned.compiledPrograms();
    bench.holds("another thick one builds no kernel", change("mud") && tuned.compiledPrograms() == programs);
}

} // namespace

std::vector<Check> flipStressChecks() {
    return {{"flip/shear-wave", shearWave},
            {"flip/shaken-plate", shakenPlate},
            {"flip/round-drop", roundDrop},
            {"flip/repeats-slime", repeats}};
}

} // namespace seafire

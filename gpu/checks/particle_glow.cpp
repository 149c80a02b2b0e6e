#include "core/solvers/particles/particles.h"
#include "gpu/checks/groups.h"
#include "gpu/checks/particle_effects_rig.h"

#include <fmt/core.h>
#include <glm/glm.hpp>

#include <algorithm>
#include <numeric>

namespace seafire {
namespace {

constexpr double waterViscosity = 1.002e-3;
constexpr double gain = 100;

/// Its flashes stay pure blue, so the blue channel is the charge that was fired, times a brightness of 2.
Effect glowingTank(const Bench& bench, const Values& values = {}) {
    Effect effect = flipTank(bench);
    insertBeforeView(effect, "particles/glow",
                     {{"shear_gain", gain}, {"peak_pull", 0.0}, {"color", Numbers{0, 0, 1}}});
    set(effect, values);
    return effect;
}

void shearAt(Simulation& simulation, double pascals) {
    const double rate = pascals / (gain * waterViscosity);
    impose(simulation, [&](glm::vec3 place) { return glm::vec3(rate * place.y, 0, 0); });
}

/// One channel of a field that is by id, for each living particle in order of id.
std::vector<double> channelOf(Simulation& simulation, const std::string& field, int channel) {
    const Image living = simulation.readField(simulation.plan().particles->places);
    const Image all = simulation.readField(simulation.plan().findField(field).value());
    std::vector<double> values;
    for (int id = 0; id < all.size.x; ++id) {
        if (living.at(id, 0, 3) > 0) {
            values.push_back(all.at(id, 0, channel));
        }
    }
    return values;
}

std::vector<double> bluesOf(Simulation& simulation) {
    return channelOf(simulation, "glow.light", 2);
}

double greatestIn(Simulation& simulation, const std::string& buffer) {
    return std::ranges::max(must(simulation.read(buffer)).samples);
}

double meanLight(Simulation& simulation) {
    const std::vector<double> blues = bluesOf(simulation);
    return std::accumulate(blues.begin(), blues.end(), 0.0) / static_cast<double>(blues.size());
}

/// The strain rate is sqrt(2 S:S): the rate itself for a simple shear, and twice it for a plane stretch.
void strain(Bench& bench) {
    constexpr double rate = 8;
    const auto measure = [&](const std::string& label, Simulation& simulation, double expected) {
        simulation.step();
        std::vector<double> stresses = channelOf(simulation, "glow.cells", 0);
        std::sort(stresses.begin(), stresses.end());
        bench.near(label + ": the median stress", stresses[stresses.size() / 2], expected, 0.01);
        bench.near(label + ": the least, at an edge", stresses.front(), expected, 0.1);
        bench.near(label + ": the greatest", greatestIn(simulation, "shear"), expected, 0.01);
    };
    Simulation water = startHeld(bench, glowingTank(bench));
    shearAt(water, 1);
    measure("a shear", water, 1);
    impose(water, [&](glm::vec3 place) { return glm::vec3(rate * place.x, 0, -rate * place.z); });
    measure("a stretch", water, gain * waterViscosity * 2 * rate);

    Simulation thick =
        startHeld(bench, glowingTank(bench, {{"liquid", "glycerol"}, {"glow.shear_gain", 1.0}}));
    impose(thick, [&](glm::vec3 place) { return glm::vec3(0, 0, rate * place.x); });
    constexpr double glycerolViscosity = 1.412;
    measure("glycerol", thick, glycerolViscosity * rate);
}

void staysDark(Bench& bench, const std::string& label, Simulation& simulation, int steps) {
    advance(simulation, steps);
    bench.atMost(label + ": the greatest stress over the threshold", greatestIn(simulation, "shear") / 0.3,
                 0.5);
    bench.holds(label + " is dark", meanLight(simulation) == 0);
}

void rigidMotion(Bench& bench) {
    // As a shear, this rate would be ten times the threshold.
    const auto tumbling = [](glm::vec3 place) {
        return glm::cross(glm::vec3(20, 10, -20), place) + glm::vec3(1, -3, 2);
    };
    for (const auto& [label, size] : {std::pair{"a block", Numbers{0.32, 0.27, 0.18}},
                                      {"a sheet", Numbers{0.5, 0.025, 0.2}},
                                      {"a thread", Numbers{0.5, 0.025, 0.025}}}) {
        Simulation simulation =
            startHeld(bench, glowingTank(bench, {{"box.fill", "block"},
                                                 {"box.rotation", Numbers{12, 35, 20}},
                                                 {"box.block_corner", Numbers{0.3, 0.2, 0.05}},
                                                 {"box.block_size", size}}));
        impose(simulation, tumbling);
        staysDark(bench, fmt::format("{} that tumbles", label), simulation, 2);
    }
}

void restAndFall(Bench& bench, const std::string& solver) {
    Simulation resting = bench.start(solvedBy(solver, glowingTank(bench)));
    // Position-based particles first settle under their own weight.
    staysDark(bench, "a tank at rest", resting, 45);
    Simulation falling =
        bench.start(solvedBy(solver, glowingTank(bench, {{"box.fill", "block"},
                                                         {"box.block_corner", Numbers{0.4, 0.45, 0.05}},
                                                         {"box.block_size", Numbers{0.3, 0.2, 0.2}}})));
    staysDark(bench, "a falling block", falling, 14);
    advance(falling, 10);
    bench.holds("it flashes when it lands", meanLight(falling) > 0.01);
}

void decay(Bench& bench) {
    constexpr double seconds = 0.5;
    // The stress of 1.15 Pa lies half-way from the threshold to saturation.
    for (const auto& [pascals, k] : {std::pair{5.0, 1.0}, {1.15, 2.0}}) {
        Simulation simulation = startHeld(bench, glowingTank(bench, {{"glow.k_weak", 3.0}}));
        shearAt(simulation, pascals);
        simulation.step();
        const double lit = meanLight(simulation);
        shearAt(simulation, 0);
        advanceTo(simulation, simulation.seconds() + seconds);
        bench.near(fmt::format("what is left of a flash of {} Pa", pascals), meanLight(simulation) / lit,
                   std::exp(-k * seconds), 0.01);
    }
}

/// With no decay, the light adds up the charge that is fired.
void charge(Bench& bench) {
    constexpr double brightness = 2;
    Effect effect = glowingTank(
        bench,
        {{"glow.k_strong", 0.0}, {"glow.k_weak", 0.0}, {"glow.patchiness", 0.0}, {"glow.recovery", 0.0}});
    Simulation spending = startHeld(bench, effect);
    shearAt(spending, 5);
    advanceTo(spending, 0.1);
    bench.near("the light after 0.1 s at 10 /s", meanLight(spending), brightness * -std::expm1(-1), 0.01);
    advanceTo(spending, 1);
    bench.near("the light of the whole charge", meanLight(spending), brightness, 0.01);

    set(effect, {{"glow.discharge", 1e6}, {"glow.recovery", 2.0}});
    Simulation recovering = startHeld(bench, effect);
    shearAt(recovering, 5);
    recovering.step();
    const double first = meanLight(recovering);
    shearAt(recovering, 0);
    advanceTo(recovering, recovering.seconds() + 0.5);
    shearAt(recovering, 5);
    recovering.step();
    // Both flashes include what recovers during their own step.
    const double missing = first - (meanLight(recovering) - first);
    bench.near("the charge still missing after 0.5 s at 2 /s", missing / brightness, std::exp(-1), 0.01);

    set(effect, {{"glow.recovery", 0.0}, {"glow.patchiness", 1.0}});
    Simulation patchy = startHeld(bench, effect);
    shearAt(patchy, 5);
    patchy.step();
    bench.near("the mean light of uneven cells", meanLight(patchy), brightness, 0.06);
    bench.holds("some are sparks", greatestIn(patchy, "glow") > 4 * brightness);
}

/// Everything starts lit for good. A drain then frees ids, which a nozzle takes in the same substep.
void rebirth(Bench& bench, const std::string& solver) {
    constexpr double height = 0.6;
    Effect effect = solvedBy(solver, glowingTank(bench, {{"glow.k_strong", 0.0},
                                                         {"glow.k_weak", 0.0},
                                                         {"glow.shear_gain", 0.0},
                                                         {"flip.spare", 0.0}}));
    attachJet(effect, 1, {{"position", Numbers{0.3, height, 0}}, {"start", 0.04}});
    attach(effect, "particles/drain", "flip.drains", {{"position", Numbers{-0.4, 0, 0}}, {"radius", 0.15}});
    Simulation simulation = bench.start(effect);
    simulation.step();
    Snapshot state = simulation.snapshot();
    std::ranges::fill(state.fields.at("glow.light").samples, 1.0F);
    must(simulation.restore(state));
    advance(simulation, 8);

    const std::vector<glm::dvec3> places = particlesOf(simulation);
    const std::vector<double> lights = bluesOf(simulation);
    int poured = 0;
    int wrong = 0;
    for (size_t i = 0; i < places.size(); ++i) {
        const bool inJet = places[i].y > tankLevel + tankCell;
        poured += inJet ? 1 : 0;
        wrong += lights.at(i) == (inJet ? 0 : 1) ? 0 : 1;
    }
    bench.holds("the nozzle pours with freed ids", poured > 30);
    bench.atMost("poured particles that are lit, and others that are not", wrong, 0);
}

void repeat(Bench& bench) {
    Effect effect = glowingTank(bench);
    attachJet(effect, 3);
    repeatsExactly(bench, effect, "glow");
}

void extremes(Bench& bench) {
    Effect effect = glowingTank(bench, {{"box.cells", 12.0}});
    attachJet(effect, 4, {{"radius", 0.12}});
    staysFinite(bench, effect, "glow");
}

} // namespace

std::vector<Check> particleGlowChecks() {
    return {{"particle-glow/strain", strain},
            {"particle-glow/rigid-motion", rigidMotion},
            {"particle-glow/rest-and-fall-flip", [](Bench& bench) { restAndFall(bench, "flip"); }},
            {"particle-glow/rest-and-fall-pbf", [](Bench& bench) { restAndFall(bench, "pbf"); }},
            {"particle-glow/decay", decay},
            {"particle-glow/charge", charge},
            {"particle-glow/rebirth-flip", [](Bench& bench) { rebirth(bench, "flip"); }},
            {"particle-glow/rebirth-pbf", [](Bench& bench) { rebirth(bench, "pbf"); }},
            {"particle-glow/repeat", repeat},
            {"particle-glow/extremes", extremes}};
}

} // namespace seafire

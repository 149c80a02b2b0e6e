#include "core/solvers/particles/particles.h"
#include "gpu/checks/groups.h"
#include "gpu/checks/particle_effects_rig.h"

#include <fmt/core.h>
#include <glm/glm.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace seafire {
namespace {

Effect foamingTank(const Bench& bench, const Values& values = {}) {
    Effect effect = flipTank(bench);
    insertBeforeView(effect, "particles/whitewater");
    set(effect, values);
    return effect;
}

/// Puts a speck of average vigour in the pool's first slot. It is not a newborn, which would be shaken.
void plant(Simulation& simulation, glm::vec3 place, glm::vec3 velocity = glm::vec3(0)) {
    const glm::vec4 speck(place, 0.9999F);
    const glm::vec4 motion(velocity, 1);
    Snapshot state = simulation.snapshot();
    std::copy_n(glm::value_ptr(speck), 4, state.fields.at("whitewater.specks").samples.begin());
    std::copy_n(glm::value_ptr(motion), 4, state.fields.at("whitewater.motions").samples.begin());
    must(simulation.restore(state));
}

/// Their places and opacities.
std::vector<glm::dvec4> specksOf(Simulation& simulation) {
    const Image list = must(simulation.read("whitewater"));
    std::vector<glm::dvec4> specks;
    specks.reserve(list.size.x);
    for (int i = 0; i < list.size.x; ++i) {
        specks.emplace_back(list.at(i, 0, 0), list.at(i, 0, 1), list.at(i, 0, 2), list.at(i, 0, 3));
    }
    return specks;
}

/// Zero once it is gone.
glm::dvec4 planted(Simulation& simulation) {
    const std::vector<glm::dvec4> specks = specksOf(simulation);
    return specks.empty() ? glm::dvec4(0) : specks.front();
}

double countSpecks(Simulation& simulation) {
    return static_cast<double>(specksOf(simulation).size());
}

void calm(Bench& bench, const std::string& solver) {
    Simulation resting = bench.start(solvedBy(solver, foamingTank(bench)));
    advance(resting, 15);
    bench.atMost("specks in a tank at rest", countSpecks(resting), 0);
    Simulation falling =
        bench.start(solvedBy(solver, foamingTank(bench, {{"box.fill", "block"},
                                                         {"box.block_corner", Numbers{0.4, 0.45, 0.05}},
                                                         {"box.block_size", Numbers{0.3, 0.2, 0.2}}})));
    advance(falling, 14);
    bench.atMost("specks from a falling block", countSpecks(falling), 0);
    advance(falling, 10);
    bench.holds("it sheds some when it lands", countSpecks(falling) > 0);
}

void jet(Bench& bench, const std::string& solver) {
    // Each pours the same volume.
    const auto specksAt = [&](double speed, const std::string& liquid) {
        Effect effect = solvedBy(solver, foamingTank(bench, {{"liquid", liquid}}));
        attachJet(effect, speed, {{"duration", 0.5 / speed}});
        Simulation simulation = bench.start(effect);
        advanceTo(simulation, 0.5 / speed + 0.1);
        return countSpecks(simulation);
    };
    const double slow = specksAt(2, "water");
    const double fast = specksAt(4, "water");
    bench.holds(fmt::format("a jet of 2 m/s makes specks: {}", slow), slow > 0);
    bench.atMost("those over the specks of one of 4 m/s", slow / fast, 0.5);
    bench.atMost("honey's over water's at 2 m/s", specksAt(2, "honey") / slow, 0.25);
}

void spray(Bench& bench) {
    constexpr glm::dvec3 start(-0.4, 0.45, 0);
    constexpr glm::dvec3 velocity(2, 1.5, 0.1);
    constexpr double seconds = 0.3;
    Simulation simulation = startHeld(bench, foamingTank(bench, {{"box.level", 0.1}}));
    plant(simulation, start, velocity);
    advanceTo(simulation, seconds);
    const glm::dvec3 expected =
        start + velocity * seconds - glm::dvec3(0, gravity * seconds * seconds / 2, 0);
    bench.atMost("its distance from the parabola in cells",
                 glm::distance(glm::dvec3(planted(simulation)), expected) / tankCell, 0.01);
    plant(simulation, {0.5, 0.6, 0}, {3, 0, 0});
    advance(simulation, 4);
    bench.atMost("specks left once it has met a wall", countSpecks(simulation), 0);
}

void bubbles(Bench& bench) {
    constexpr double radius = 0.1 * tankCell / 4;
    constexpr glm::dvec3 start(0.1, 0.05, 0);
    const auto riseIn = [&](const std::string& liquid, double x) {
        Simulation simulation =
            startHeld(bench, foamingTank(bench, {{"liquid", liquid}, {"whitewater.size", 0.1}}));
        plant(simulation, {x, start.y, start.z});
        advanceTo(simulation, 0.5);
        return (planted(simulation).y - start.y) / simulation.seconds();
    };
    constexpr double glycerol = 1.412 / 1261;
    bench.near("a bubble's speed in glycerol, against Stokes", riseIn("glycerol", start.x),
               2 * gravity * radius * radius / (9 * glycerol), 0.01);
    // Air bubbles of 2.5 mm rise through tap water at about 0.2 m/s.
    bench.near("in water", riseIn("water", start.x), 0.2, 0.2);
    bench.near("beside a wall", riseIn("water", tankSize.x / 2 - 0.01), 0.2, 0.2);
}

void foam(Bench& bench) {
    constexpr double life = 0.8;
    constexpr double current = 0.4;
    Simulation simulation = startHeld(bench, foamingTank(bench, {{"whitewater.foam_life", life}}));
    impose(simulation, [&](glm::vec3) { return glm::vec3(current, 0, 0); });
    plant(simulation, {0, tankLevel, 0}, {current, 0, 0});
    advanceTo(simulation, life / 2);
    const glm::dvec4 speck = planted(simulation);
    bench.near("its opacity half-way through its life", speck.w, 0.5, 0.01);
    bench.near("how far the current has carried it", speck.x, current * life / 2, 0.01);
    bench.atMost("its distance from the surface in cells", std::abs(speck.y - tankLevel) / tankCell, 0.25);
    advanceTo(simulation, life + simulation.plan().stepSeconds);
    bench.atMost("specks left after its life", countSpecks(simulation), 0);
}

/// Two jets ask for far more than the pool holds.
void fullPool(Bench& bench) {
    Effect effect = foamingTank(
        bench,
        {{"whitewater.pool", 0.01}, {"whitewater.trapped_air", 1000.0}, {"whitewater.foam_life", 0.05}});
    for (const double x : {-0.3, 0.3}) {
        attachJet(effect, 4, {{"position", Numbers{x, 0.4, 0}}});
    }
    Simulation simulation = bench.start(effect);
    advance(simulation, 12);
    const std::vector<glm::dvec4> specks = specksOf(simulation);
    const auto count = static_cast<double>(specks.size());
    const auto left = std::ranges::count_if(specks, [](const glm::dvec4& speck) { return speck.x < 0; });
    bench.near("the specks in a full pool", count, simulation.plan().particles->source.whitewater->capacity,
               0.25);
    bench.near("the left jet's share", static_cast<double>(left) / count, 0.5, 0.4);
}

/// A jet plunges into a bowl of no thickness, beside an obstacle.
void walls(Bench& bench) {
    constexpr double radius = 0.4;
    constexpr glm::dvec3 centre(0, 0.45, 0);
    constexpr glm::dvec3 block(0.2, 0.25, 0);
    constexpr double side = 0.2;
    const MeshFile bowl = MeshFile::bowl(radius);
    Effect effect =
        foamingTank(bench, {{"box.size", Numbers{1.2, 0.7, 1.2}}, {"whitewater.trapped_air", 40.0}});
    attach(effect, "mesh", "box.walls", {{"file", bowl.path()}, {"position", Numbers{0, centre.y, 0}}});
    attach(effect, "mesh", "flip.obstacles",
           {{"file", "cube.obj"},
            {"position", Numbers{block.x, block.y, block.z}},
            {"scale", Numbers{side, side, side}}});
    attachJet(effect, 4);
    Simulation simulation = bench.start(effect);
    advance(simulation, 15);
    const std::vector<glm::dvec4> specks = specksOf(simulation);
    const auto trespasses = [&](const glm::dvec3& place) {
        // The grid rounds the block's edges.
        return (place.y < centre.y - 2 * tankCell && glm::distance(place, centre) > radius) ||
               all(lessThan(abs(place - block), glm::dvec3(side / 2 - tankCell / 2)));
    };
    bench.holds(fmt::format("there are {} specks", specks.size()), specks.size() > 200);
    bench.atMost("those under the bowl or in the obstacle",
                 static_cast<double>(std::count_if(specks.begin(), specks.end(), trespasses)), 0);
}

/// Neither node changes what the other does, and they measure the flow once between them.
void repeat(Bench& bench, const std::string& solver) {
    Effect glowFirst = solvedBy(solver, flipTank(bench));
    attachJet(glowFirst, 4);
    Effect glowLast = glowFirst;
    insertBeforeView(glowFirst, "particles/glow");
    insertBeforeView(glowFirst, "particles/whitewater");
    insertBeforeView(glowLast, "particles/whitewater");
    insertBeforeView(glowLast, "particles/glow");
    repeatsExactly(bench, glowFirst, "whitewater");

    Simulation first = bench.start(glowFirst);
    Simulation last = bench.start(glowLast);
    advance(first, 8);
    advance(last, 8);
    bench.holds("either order gives the same bits", first.snapshot() == last.snapshot());
    const auto tallies = [](const Field& field) { return field.name.ends_with(".tallies"); };
    bench.holds("the flow is measured once", std::ranges::count_if(first.plan().fields, tallies) == 1);
}

void extremes(Bench& bench) {
    Effect effect = foamingTank(bench, {{"box.cells", 12.0}});
    attachJet(effect, 4, {{"radius", 0.12}});
    staysFinite(bench, effect, "whitewater");
}

} // namespace

std::vector<Check> whitewaterChecks() {
    return {{"whitewater/calm-flip", [](Bench& bench) { calm(bench, "flip"); }},
            {"whitewater/calm-pbf", [](Bench& bench) { calm(bench, "pbf"); }},
            {"whitewater/jet-flip", [](Bench& bench) { jet(bench, "flip"); }},
            {"whitewater/jet-pbf", [](Bench& bench) { jet(bench, "pbf"); }},
            {"whitewater/spray", spray},
            {"whitewater/bubbles", bubbles},
            {"whitewater/foam", foam},
            {"whitewater/full-pool", fullPool},
            {"whitewater/walls", walls},
            {"whitewater/repeat-flip", [](Bench& bench) { repeat(bench, "flip"); }},
            {"whitewater/repeat-pbf", [](Bench& bench) { repeat(bench, "pbf"); }},
            {"whitewater/extremes", extremes}};
}

} // namespace seafire

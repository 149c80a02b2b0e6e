#include "core/media/measure.h"
#include "gpu/checks/particle_checks.h"
#include "gpu/jobs/watchdog.h"

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include <algorithm>

namespace seafire {
namespace {

/// A node on every input, in a tilted box whose sides are no multiple of any tile.
Effect busyTank(const Bench& bench, const Solver& solver, const Values& values = {}) {
    Effect effect = tankOf(bench, solver,
                           {{"box.size", Numbers{1.15, 0.55, 0.35}},
                            {"box.cells", 23.0},
                            {"box.rotation", Numbers{5, 20, -8}},
                            {"flip.courant", 1.0}});
    attachStirring(effect, 10);
    attach(effect, "force/vortex", "flip.forces", {{"center", Numbers{0.5, 0.2}}});
    attach(effect, "particles/emitter", "flip.emitters", {{"position", Numbers{0.1, 0.5, 0}}});
    attach(effect, "particles/drain", "flip.drains", {{"position", Numbers{-0.3, 0.15, 0.1}}});
    const std::string mesh =
        attach(effect, "mesh", "flip.obstacles", {{"file", "cube.obj"}, {"scale", Numbers{0.2, 0.2, 0.2}}});
    const std::string place = attach(effect, "signal/vector3", mesh + ".position", {{"y", 0.25}});
    attach(effect, "signal/oscillator", place + ".x", {{"rate", 2.0}, {"high", 0.2}});
    set(effect, values);
    return effect;
}

} // namespace

/// An open bowl of no thickness, with a face flipped, tilted by 30°.
void thinBowlHolds(Bench& bench, const Solver& solver, double seconds) {
    constexpr double radius = 0.5;
    constexpr glm::dvec3 centre(0, 0.6, 0);
    const MeshFile bowl = MeshFile::bowl(radius);
    Effect effect = tankOf(bench, solver, {{"box.size", Numbers{1.2, 0.7, 1.2}}, {"box.level", 0.3}});
    attach(effect, "mesh", "box.walls",
           {{"file", bowl.path()}, {"position", Numbers{0, centre.y, 0}}, {"rotation", Numbers{0, 0, 30}}});
    // Round and back, and hard against the bottom, but never up to the low side of the rim.
    attachPush(effect,
               "vec3(4.0 * place.z, 0.0, 0.5 - 4.0 * place.x) * cosTurns(2.0 * t_rate) - parcel.velocity - "
               "vec3(0.0, 6.0 * step(fract(8.0 * t_rate), 0.3), 0.0)",
               seconds);
    Simulation simulation = bench.start(effect);
    const std::vector<glm::dvec3> start = particlesOf(simulation);
    advanceTo(simulation, seconds - 0.5);
    bench.holds("it is stirred", fastestParticle(simulation) > 0.2);
    advanceTo(simulation, seconds);
    attach(effect, "force/drag", "flip.forces", {{"rate", 8.0}});
    reload(simulation, effect);
    advanceTo(simulation, seconds + 1);

    const std::vector<glm::dvec3> end = particlesOf(simulation);
    const auto outside = [&](const glm::dvec3& point) { return !(glm::distance(point, centre) < radius); };
    bench.holds("the bowl is filled, and keeps its particles",
                start.size() > 1000 && end.size() == start.size());
    bench.atMost("particles outside the bowl",
                 static_cast<double>(std::count_if(end.begin(), end.end(), outside)), 0);

    // A shallow cap's volume goes with the square of its depth, and so of its centre of mass's height.
    const auto lower = [](const glm::dvec3& a, const glm::dvec3& b) { return a.y < b.y; };
    const double bottom = std::min_element(start.begin(), start.end(), lower)->y;
    bench.near("the volume over that at the start",
               std::pow((meanOf(end).y - bottom) / (meanOf(start).y - bottom), 2), 1, 0.02);
}

void runsRepeat(Bench& bench, const Solver& solver) {
    const Effect effect = busyTank(bench, solver);
    Simulation first = bench.start(effect);
    advance(first, 5);
    const Snapshot halfway = first.snapshot();
    advance(first, 5);
    const Snapshot end = first.snapshot();
    bench.holds("the liquid moves", fastestParticle(first) > 0.5);

    Simulation second = bench.start(effect);
    advance(second, 10);
    bench.holds("a second run gives the same bits", second.snapshot() == end);
    advance(second, 2);
    must(second.restore(halfway));
    advance(second, 5);
    bench.holds("so does a run from a snapshot", second.snapshot() == end);
    second.reset();
    advance(second, 10);
    bench.holds("and one after a reset", second.snapshot() == end);
}

void swarmPipelinesAgree(Bench& bench, const Solver& solver, double cells) {
    const Effect effect = busyTank(bench, solver, {{"box.cells", cells}});
    Simulation reference = bench.start(effect, Pipeline::Reference);
    Simulation tuned = bench.start(effect, Pipeline::Tuned);
    advance(reference, 2);
    advance(tuned, 2);
    bench.agree(solver.type, reference, tuned, {"particles", "velocity", "pressure"}, 1e-3);
}

void editsKeepOrRefill(Bench& bench, const Solver& solver) {
    Effect effect = tankOf(bench, solver);
    attachStirring(effect, 10);
    Simulation simulation = bench.start(effect);
    const auto edit = [&](const Values& values) {
        advance(simulation, 3);
        const std::vector<glm::dvec3> before = particlesOf(simulation);
        set(effect, values);
        reload(simulation, effect);
        return particlesOf(simulation) == before;
    };
    advance(simulation, 1);
    // The first read compiles the view's kernels, which the edit must not be blamed for.
    particlesOf(simulation);
    const int programs = simulation.compiledPrograms();
    bench.holds(
        "a live edit keeps the liquid and builds no kernel",
        edit({{"flip.blend", 0.5}, {"flip.top_speed", 9.0}, {"flip.iterations", 20.0}, {"liquid", "oil"}}) &&
            simulation.compiledPrograms() == programs);
    // The first two leave the number of slots as it is.
    for (const Values& values : std::vector<Values>{
             {{"box.level", 0.28}}, {{"box.center", Numbers{3, 0.35, 0}}}, {{"box.level", 0.15}}}) {
        edit(values);
        Simulation fresh = bench.start(effect);
        bench.holds("an edit of " + values.begin()->first + " fills the tank anew",
                    particlesOf(simulation) == particlesOf(fresh) && fastestParticle(simulation) == 0);
    }
}

void clampsAndNans(Bench& bench, const Solver& solver) {
    Effect effect = tankOf(bench, solver, {{"flip.top_speed", 0.3}});
    const std::string push = attachStirring(effect, 10);
    Simulation simulation = bench.start(effect);
    bench.holds("no clamps are counted at first", sumOf(must(simulation.read("clamps")), 0) == 0);
    advance(simulation, 5);
    bench.holds("clamps are counted", sumOf(must(simulation.read("clamps")), 0) > 0);
    bench.atMost("the speed over the top speed", fastestParticle(simulation) / 0.3, 1.0001);

    effect.preset.remove(push);
    const std::string spoiler =
        attachPush(effect, "vec3(uintBitsToFloat(uCounts.y > 1u ? 0x7fc00000u : 0u))", 10);
    simulation = bench.start(effect);
    advance(simulation, 3);
    const Status spoilt = Watchdog(effect, bench.device()).check(simulation);
    bench.holds("a NaN's node, stage and step are named",
                !spoilt && spoilt.error().front().node == spoiler &&
                    spoilt.error().front().arguments ==
                        std::vector<std::string>{"forces", "flip.motions", "2"});
}

void extremesStayFinite(Bench& bench, const Solver& solver) {
    // A short step keeps the highest top speed to a few substeps.
    const Effect base = busyTank(bench, solver, {{"step_s", 0.002}});
    Simulation simulation = bench.start(base);
    const auto tryWith = [&](const std::string& label, const Values& values) {
        Effect effect = base;
        set(effect, values);
        restart(simulation, effect);
        advance(simulation, 3);
        if (!isFinite(simulation.snapshot())) {
            bench.holds("finite with " + label, false);
        }
    };
    int tried = 0;
    for (const Node& node : base.preset.nodes) {
        if (node.type != solver.type && !node.type.starts_with("particles/")) {
            continue;
        }
        for (const ParameterType& parameter : base.library->find(node.type)->parameters) {
            for (const double end : {parameter.min, parameter.max}) {
                if (parameter.kind != ValueKind::Choice) {
                    const std::string name = node.id + "." + parameter.name;
                    const bool vector = parameter.kind == ValueKind::Vector;
                    tryWith(fmt::format("{} at {}", name, end),
                            {{name, vector ? Value(Numbers{end, end, end}) : Value(end)}});
                    ++tried;
                }
            }
        }
    }
    tryWith("the longest step", {{"step_s", 0.1}, {"flip.courant", 8.0}});
    tryWith("the shortest step", {{"step_s", 0.0001}});
    tryWith("a full box", {{"box.level", 10.0}, {"step_s", 0.02}});
    tryWith("an empty box", {{"box.level", -10.0}});
    bench.holds(fmt::format("{} extremes were tried", tried), tried > 0);
}

/// A nozzle pours beside a bowl for a moment.
void spillsReturn(Bench& bench, const Solver& solver) {
    constexpr double radius = 0.4;
    constexpr glm::dvec3 centre(0, 0.5, 0);
    const MeshFile bowl = MeshFile::bowl(radius);
    Effect effect = tankOf(
        bench, solver, {{"box.size", Numbers{1.2, 0.7, 1.2}}, {"box.level", 0.3}, {"flip.spills", "return"}});
    attach(effect, "mesh", "box.walls", {{"file", bowl.path()}, {"position", Numbers{0, centre.y, 0}}});
    attach(effect, "particles/emitter", "flip.emitters",
           {{"position", Numbers{0.5, 0.5, 0.5}}, {"radius", 0.04}, {"duration", 0.1}});
    Simulation simulation = bench.start(effect);
    const size_t filled = particlesOf(simulation).size();
    advanceTo(simulation, 0.1);
    const size_t poured = particlesOf(simulation).size();
    advanceTo(simulation, 0.6);
    const std::vector<glm::dvec3> end = particlesOf(simulation);
    bench.holds("liquid is poured, and none is lost", poured > filled && end.size() >= poured);
    bench.holds("all of it is in the bowl", std::all_of(end.begin(), end.end(), [&](const glm::dvec3& point) {
                    return glm::distance(point, centre) < radius;
                }));
}

} // namespace seafire

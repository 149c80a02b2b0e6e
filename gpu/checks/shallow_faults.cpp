#include "core/media/measure.h"
#include "gpu/checks/shallow.h"

#include <fmt/core.h>

namespace seafire {
namespace {

/// A flood up a beach, with a node on every input.
Effect busyShore(const Bench& bench, const Values& values) {
    Effect effect = shallowBasin(bench, {{"domain.size", Numbers{4, 3.1}},
                                         {"water.roughness", 0.02},
                                         {"water.viscosity_gain", 1.0},
                                         {"depth_left", 0.15}});
    attach(effect, "terrain/beach", "water.terrain", {{"shore", Numbers{2, 2.2}}});
    attach(effect, "terrain/hills", "water.terrain", {{"height", 0.02}});
    attach(effect, "mask/circle", attach(effect, "terrain/mound", "water.terrain") + ".shape",
           {{"center", Numbers{3, 1}}});
    attach(effect, "mask/circle", "water.reservoir", {{"center", Numbers{0.6, 1.4}}, {"radius", 1.0}});
    attach(effect, "mask/box", "water.obstacles");
    attach(effect, "force/vortex", "water.forces");
    attach(effect, "disturbance/spout", "water.disturbances", {{"center", Numbers{3, 2.9}}});
    attach(effect, "disturbance/drain", "water.disturbances", {{"center", Numbers{1, 0.5}}});
    attach(effect, "detector/path", "tracking.detectors");
    set(effect, values);
    return effect;
}

/// Sizes that are no multiple of any tile, on either side of the size at which `tuned` changes its tiles.
void pipelinesAgree(Bench& bench) {
    const std::map<std::string, Values> cases = {
        {"45 cells", {{"cells", 45.0}, {"domain.sides", "wrap"}, {"domain.ends", "open"}}},
        {"77 cells", {{"cells", 77.0}, {"domain.ends", "wrap"}, {"water.contact_angle", 60.0}}},
        {"301 cells", {{"cells", 301.0}, {"domain.sides", "open"}, {"step_s", 0.004}}}};
    for (const auto& [label, values] : cases) {
        const Effect effect = busyShore(bench, values);
        Simulation reference = bench.start(effect, Pipeline::Reference);
        advance(reference, 20);
        for (const Pipeline pipeline : {Pipeline::Fragment, Pipeline::Tuned}) {
            Simulation other = bench.start(effect, pipeline);
            advance(other, 20);
            bench.agree(label, reference, other, {"height", "velocity", "foam"}, 1e-3);
        }
    }
}

void sameBits(Bench& bench) {
    // A GPU gets a large grid, at which a missing barrier has the most work groups to show in.
    const Effect effect = busyShore(bench, {{"cells", bench.device().software ? 45.0 : 515.0}});
    for (const Pipeline pipeline : {Pipeline::Reference, Pipeline::Fragment, Pipeline::Tuned}) {
        const std::string name(pipelineName(pipeline));
        Simulation first = bench.start(effect, pipeline);
        advance(first, 15);
        const Snapshot halfway = first.snapshot();
        advance(first, 15);
        const Snapshot end = first.snapshot();
        bench.holds(name + ": the state changes", halfway.fields != end.fields);

        first.reset();
        advance(first, 30);
        bench.holds(name + ": a second run gives the same bits", first.snapshot() == end);
        Simulation resumed = bench.start(effect, pipeline);
        must(resumed.restore(halfway));
        advance(resumed, 15);
        bench.holds(name + ": so does a restored one", resumed.snapshot() == end);
    }
}

void edits(Bench& bench) {
    Effect effect = shallowBasin(bench, {{"depth_right", 0.1}});
    const std::string hills = attach(effect, "terrain/hills", "water.terrain");
    const std::string post = attach(effect, "mask/circle", "water.obstacles", {{"center", Numbers{9, 9}}});
    Simulation simulation = bench.start(effect);
    const auto edit = [&](const Values& values) {
        set(effect, values);
        reload(simulation, effect);
    };
    advance(simulation, 2);
    const Image depth = must(simulation.read("height"));
    const double level = sumOf(must(simulation.read("level")), 0);
    const int programs = simulation.compiledPrograms();

    edit({{hills + ".base", 0.5}, {"water.top_speed", 4.0}, {"water.contact_angle", 40.0}});
    bench.near("the rise that shows before the next step",
               (sumOf(must(simulation.read("level")), 0) - level) / (64 * 64), 0.5, 1e-4);
    bench.holds("every column keeps its depth", must(simulation.read("height")) == depth);

    edit({{post + ".center", Numbers{2, 2}}, {post + ".radius", 0.8}});
    advance(simulation, 50);
    bench.near("the summed depth once an obstacle has moved in", sumOf(must(simulation.read("height")), 0),
               sumOf(depth, 0), 1e-4);
    bench.atMost("programs compiled for live edits", simulation.compiledPrograms() - programs, 0);
}

/// Limits far below what the flow reaches slow it down, and do no other harm.
void clamps(Bench& bench) {
    const auto run = [&](const Values& values) {
        Simulation simulation = bench.start(bench.open("validation/dam-break", values));
        advanceTo(simulation, 1);
        return std::pair(must(simulation.read("height")), sumOf(must(simulation.read("clamps")), 0));
    };
    const auto [free, unclamped] = run({{"cells", 64.0}});
    bench.atMost("clamps within the limits", unclamped, 0);
    for (const char* limit : {"water.top_speed", "water.top_depth"}) {
        const auto [held, counted] = run({{"cells", 64.0}, {limit, 0.02}});
        bench.holds(fmt::format("a low {} is counted", limit), counted > 0);
        bench.near("the summed depth under it", sumOf(held, 0), sumOf(free, 0), 1e-4);
    }
    const Result<Plan> costly =
        bench.open("validation/dam-break", {{"cells", 2048.0}, {"step_s", 0.1}}).compile(bench.pipeline());
    bench.holds("too many substeps are refused", !costly && costly.error().front().id == "shallow.substeps");
}

/// The hardest case for the substeps: a wide rim, liquid at the top depth, and no room left by the top speed.
void ripplesDie(Bench& bench) {
    Effect effect = shallowBasin(bench, {{"domain.size", Numbers{0.02, 0.02}},
                                         {"cells", 16.0},
                                         {"depth_right", -1.0},
                                         {"depth_left", 0.01},
                                         {"water.contact_angle", 70.0},
                                         {"water.top_depth", 0.01},
                                         {"water.top_speed", 0.05}});
    attach(effect, "mask/circle", "water.reservoir", {{"radius", 9.0}});
    attach(effect, "disturbance/spout", "water.disturbances",
           {{"center", Numbers{0.007, 0.009}}, {"radius", 0.003}, {"rate", 0.001}, {"duration", 0.02}});
    Simulation simulation = bench.start(effect);
    simulation.step();
    const double stirred = rmsOf(must(simulation.read("velocity")));
    advanceTo(simulation, 1);
    bench.atMost("the share of the speed left after 1 s", rmsOf(must(simulation.read("velocity"))) / stirred,
                 0.5);
}

bool staysFinite(Simulation& simulation, const Effect& effect) {
    restart(simulation, effect);
    advance(simulation, 12);
    return isFinite(simulation.snapshot());
}

void extremes(Bench& bench) {
    const Effect base = busyShore(bench, {{"cells", 24.0}, {"water.contact_angle", 60.0}});
    Simulation simulation = bench.start(base);
    int tried = 0;
    for (const Node& node : base.preset.nodes) {
        if (node.id != "water" && !node.type.starts_with("terrain/") &&
            !node.type.starts_with("disturbance/")) {
            continue;
        }
        for (const ParameterType& parameter : base.library->find(node.type)->parameters) {
            for (const double end : {parameter.min, parameter.max}) {
                Effect effect = base;
                set(effect, {{node.id + "." + parameter.name,
                              parameter.kind == ValueKind::Vector ? Value(Numbers{end, end}) : Value(end)}});
                ++tried;
                if (!staysFinite(simulation, effect)) {
                    bench.holds(fmt::format("finite with {}.{} at {}", node.id, parameter.name, end), false);
                }
            }
        }
    }
    bench.holds(fmt::format("{} extremes were tried", tried), tried > 0);
}

} // namespace

std::vector<Check> shallowFaultChecks() {
    return {{"shallow/pipelines", pipelinesAgree},
            {"shallow/same-bits", sameBits},
            {"shallow/edits", edits},
            {"shallow/clamps", clamps},
            {"shallow/ripples-die", ripplesDie},
            {"shallow/extremes", extremes}};
}

} // namespace seafire

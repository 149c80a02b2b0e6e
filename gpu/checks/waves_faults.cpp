#include "core/media/measure.h"
#include "gpu/checks/waves_rig.h"

#include <fmt/core.h>

#include <algorithm>

namespace seafire {
namespace {

/// A pool with one of everything that can act on it.
Effect busyPool(const Bench& bench, const Values& values) {
    Effect effect = stillPool(bench, {{"depth", 0.2}, {"amplitude", 0.002}});
    set(effect, values);
    const Numbers place = {0.4, 0.3};
    attach(effect, "disturbance/drop", "waves.disturbances", {{"center", place}});
    attach(effect, "disturbance/rain", "waves.disturbances");
    attach(effect, "disturbance/breeze", "waves.disturbances");
    const std::string maker =
        attach(effect, "disturbance/wave-maker", "waves.disturbances", {{"irregularity", 0.5}});
    attach(effect, "mask/box", maker + ".region", {{"center", place}});
    attach(effect, "mask/circle", "waves.obstacles", {{"center", Numbers{0.8, 0.6}}, {"radius", 0.15}});
    attach(effect, "detector/point", "tracking.detectors", {{"position", Numbers{0.3, 0.7}}});
    return effect;
}

void comparePipelines(Bench& bench, const std::string& label, const Effect& effect,
                      const std::vector<Pipeline>& pipelines, int steps) {
    Simulation reference = bench.start(effect, Pipeline::Reference);
    advance(reference, steps);
    for (const Pipeline pipeline : pipelines) {
        Simulation other = bench.start(effect, pipeline);
        advance(other, steps);
        bench.agree(label, reference, other, {"height", "velocity"}, 1e-4);
    }
}

void pipelinesAgree(Bench& bench) {
    const std::vector<std::pair<std::string, Values>> cases = {{"walls", {}},
                                                               {"wrapping and open",
                                                                {{"domain.size", Numbers{1.1, 4}},
                                                                 {"domain.flow_cells", 117.0},
                                                                 {"domain.sides", "open"},
                                                                 {"domain.ends", "wrap"}}}};
    for (const char* method : waveMethods) {
        for (const auto& [label, values] : cases) {
            Effect effect = busyPool(bench, values);
            set(effect, {{"waves.method", method}});
            comparePipelines(bench, fmt::format("{}, {}", method, label), effect,
                             {Pipeline::Fragment, Pipeline::Tuned}, 20);
        }
    }
}

/// The shared-memory transform at the size that it is tuned for, and at its longest and shortest lines.
void transformsAgreeAtEverySize(Bench& bench) {
    for (const Numbers& cells : {Numbers{512, 512}, Numbers{2048, 4}, Numbers{8, 1024}, Numbers{256, 2048}}) {
        const Effect effect = busyPool(bench, {{"domain.size", Numbers{cells[0] / 16, cells[1] / 16}},
                                               {"domain.flow_cells", std::max(cells[0], cells[1])},
                                               {"domain.sides", "wrap"}});
        comparePipelines(bench, fmt::format("{} by {}", cells[0], cells[1]), effect, {Pipeline::Tuned}, 5);
    }
}

void repeatsExactly(Bench& bench) {
    for (const char* method : waveMethods) {
        Simulation simulation = bench.start(busyPool(bench, {{"waves.method", method}}));
        advance(simulation, 10);
        const Snapshot halfway = simulation.snapshot();
        advance(simulation, 10);
        const Snapshot first = simulation.snapshot();
        simulation.reset();
        advance(simulation, 20);
        bench.holds(fmt::format("{}: a second run gives the same bits", method),
                    simulation.snapshot() == first);
        must(simulation.restore(halfway));
        advance(simulation, 10);
        bench.holds("and so does one from a snapshot",
                    simulation.snapshot() == first && halfway.fields != first.fields);
    }
}

void liveEditsBuildNothing(Bench& bench) {
    for (const char* method : waveMethods) {
        Effect effect = busyPool(bench, {{"waves.method", method}});
        Simulation simulation = bench.start(effect);
        const Image before = heightAt(simulation, 0.1);
        const int programs = simulation.compiledPrograms();
        set(effect, {{"depth", 30.0}, {"liquid", "honey"}});
        reload(simulation, effect);
        bench.holds(fmt::format("{}: another depth and liquid keep the kernels and the waves", method),
                    simulation.compiledPrograms() == programs && heightOf(simulation) == before);
    }
}

/// Long waves may refuse a case that would take too many substeps, and nothing else may fail.
bool staysFinite(Simulation& simulation, const Effect& effect) {
    Result<Plan> plan = effect.compile(simulation.plan().pipeline);
    if (!plan) {
        return plan.error().front().id == "waves.substeps";
    }
    must(simulation.load(std::move(*plan)));
    simulation.reset();
    advance(simulation, 4);
    return isFinite(simulation.snapshot());
}

void extremes(Bench& bench) {
    for (const char* method : waveMethods) {
        const Effect base = busyPool(bench, {{"waves.method", method}, {"domain.ends", "floor"}});
        Simulation simulation = bench.start(base);
        int tried = 0;
        for (const Node& node : base.preset.nodes) {
            for (const ParameterType& parameter : base.library->find(node.type)->parameters) {
                const bool matters = node.type == "waves" || node.type.starts_with("disturbance/") ||
                                     parameter.name == "step_s" ||
                                     (node.type == "domain" && parameter.name == "scale");
                if (!matters || parameter.kind == ValueKind::Choice) {
                    continue;
                }
                for (const double end : {parameter.min, parameter.max}) {
                    Effect effect = base;
                    effect.preset.find(node.id)->values[parameter.name] =
                        parameter.kind == ValueKind::Vector ? Value(Numbers{end, end}) : Value(end);
                    ++tried;
                    if (!staysFinite(simulation, effect)) {
                        bench.holds(
                            fmt::format("{}: finite with {}.{} at {}", method, node.id, parameter.name, end),
                            false);
                    }
                }
            }
        }
        bench.holds(fmt::format("{}: {} extremes were tried", method, tried), tried > 0);
    }
}

/// An unstable scheme would grow the shortest wave that the grid holds.
void substepsKeepLongWavesStable(Bench& bench) {
    Effect effect = stillPool(bench, {{"waves.method", "long-wave"},
                                      {"amplitude", 0.001},
                                      {"waves.start_waves", Numbers{31.5, 7.5}},
                                      {"step_s", 0.1}});
    Simulation simulation = bench.start(effect);
    const double start = rmsOf(heightOf(simulation));
    for (const auto& [depth, gain] : {std::pair(3.0, 0.0), std::pair(0.01, 5e5), std::pair(40.0, 2e5)}) {
        set(effect, {{"depth", depth}, {"waves.viscosity_gain", gain}});
        restart(simulation, effect);
        // Near its limit the scheme swings a stable wave to a few times its height, but no further.
        bench.atMost(fmt::format("{} m deep with a gain of {}: the growth", depth, gain),
                     rmsOf(heightAt(simulation, 1)) / start, 3);
    }
    set(effect, {{"depth", 1000.0}, {"domain.scale", 0.1}});
    const Result<Plan> plan = effect.compile(bench.pipeline());
    bench.holds("too many substeps are refused by name",
                !plan && plan.error().front().id == "waves.substeps" && plan.error().front().node == "waves");
}

} // namespace

std::vector<Check> waveFaultChecks() {
    return {{"waves/pipelines", pipelinesAgree}, {"waves/sizes", transformsAgreeAtEverySize, true},
            {"waves/repeat", repeatsExactly},    {"waves/live-edits", liveEditsBuildNothing},
            {"waves/extremes", extremes},        {"waves/stability", substepsKeepLongWavesStable}};
}

} // namespace seafire

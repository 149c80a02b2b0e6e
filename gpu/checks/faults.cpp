#include "core/media/measure.h"
#include "core/pacer.h"
#include "gpu/checks/bench.h"
#include "gpu/checks/groups.h"
#include "gpu/jobs/watchdog.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace seafire {
namespace {

constexpr int luminance = 3;

const Values tinyGrids = {{"flow_cells", 24.0}, {"dye_cells", 48.0}};

void displayRate(Bench& bench) {
    constexpr int64_t lastStep = 600;
    Simulation simulation = bench.start(bench.open("bioluminescent-wake", tinyGrids));
    advance(simulation, lastStep);
    const Snapshot expected = simulation.snapshot();
    const double stepSeconds = simulation.plan().stepSeconds;

    for (const auto& [hertz, stall] : {std::pair{30.0, 0.0}, {60.0, 0.5}, {240.0, 0.0}}) {
        simulation.reset();
        Pacer pacer;
        int frames = 0;
        while (simulation.stepCount() < lastStep) {
            const double elapsed = 1 / hertz + (++frames == 100 ? stall : 0);
            advance(simulation, std::min<int64_t>(pacer.advance(elapsed, stepSeconds),
                                                  lastStep - simulation.stepCount()));
            must(simulation.draw("velocity", {16, 16}));
        }
        bench.holds(fmt::format("{} Hz with a stall of {} s gives the same state", hertz, stall),
                    simulation.snapshot() == expected);
        bench.near("its wall time", frames / hertz, lastStep * stepSeconds, 0.01);
    }
}

void roundDrop(Bench& bench) {
    for (const Numbers& size : {Numbers{2, 2}, Numbers{8, 2}, Numbers{2, 8}}) {
        Effect effect = bench.stillWater(
            {{"domain.size", size}, {"domain.flow_cells", 61.0}, {"domain.dye_cells", 301.0}});
        attach(effect, "detector/pointer", "tracking.detectors", {{"radius", 0.5}});
        Simulation simulation = bench.start(effect);
        const glm::dvec2 extent = simulation.plan().projection.extent;
        for (int step = 0; step < 6; ++step) {
            simulation.step({extent / 2.0, true});
        }
        const Image dye = must(simulation.read("density"));
        const glm::dvec2 metres = spreadOf(dye, luminance).deviation * extent / glm::dvec2(dye.size);
        bench.near(fmt::format("width over height in {} by {} m", size[0], size[1]), metres.x / metres.y, 1,
                   0.02);
    }
}

/// The wake with many more nodes wired in, and an obstacle one cell from a wall.
Effect withEveryNode(Bench& bench) {
    Effect effect = bench.open("bioluminescent-wake", tinyGrids);
    set(effect, {{"domain.size", Numbers{4, 4}},
                 {"domain.sides", "wall"},
                 {"domain.ends", "wall"},
                 {"look.height_mode", "imprint"}});
    const double cell = 4.0 / 24;
    attach(effect, "mask/box", "flow.obstacles",
           {{"center", Numbers{cell + 0.5, 2}}, {"size", Numbers{1, 1}}});
    attach(effect, "detector/path", "tracking.detectors");
    const std::string emitter =
        attach(effect, "emitter/shape", "glow.emitters", {{"heat", 500.0}, {"flicker", 0.5}});
    effect.preset.wires.push_back({{emitter, "emitter"}, {"flow", "heaters"}});
    attach(effect, "mask/circle", emitter + ".shape");
    attach(effect, "mask/wave", emitter + ".shape");
    attach(effect, "mask/noise", attach(effect, "mask/combine", emitter + ".shape") + ".a");
    attach(effect, "emitter/path", "glow.emitters");
    attach(effect, "detector/point", "tracking.detectors");
    const std::string mix = attach(effect, "color/mix", "look.colors");
    attach(effect, "color/wavelength", mix + ".a");
    attach(effect, "color/blackbody", mix + ".b");
    const std::string maths = attach(effect, "signal/maths", "glow.brightness", {{"operation", "power"}});
    attach(effect, "signal/oscillator", attach(effect, "signal/envelope", maths + ".a") + ".input");
    attach(effect, "signal/remap", maths + ".b");
    for (const NodeType& type : effect.library->nodes) {
        if (type.name.starts_with("force/") && type.outputs.front().type == "force") {
            attach(effect, type.name, "flow.forces");
        }
    }
    return effect;
}

std::optional<Value> extremeOf(const ParameterType& parameter, double end) {
    switch (parameter.kind) {
    case ValueKind::Number:
    case ValueKind::Integer:
        return end;
    case ValueKind::Vector:
        return Numbers{end, end};
    case ValueKind::Color:
        return Numbers{end, end, end};
    case ValueKind::Ramp:
        return Ramp{{0, {end, end, end}}, {1, {end, end, end}}};
    case ValueKind::Points:
        return Points{{end, end}, {end, end}};
    default:
        return std::nullopt;
    }
}

bool staysFinite(Simulation& simulation, const Effect& effect) {
    restart(simulation, effect);
    for (int step = 0; step < 8; ++step) {
        simulation.step({{1.5 + 0.1 * step, 2}, true});
    }
    return isFinite(simulation.snapshot()) && isFinite(must(simulation.read("beauty", glm::ivec2(32, 18))));
}

void extremes(Bench& bench) {
    const Effect base = withEveryNode(bench);
    Simulation simulation = bench.start(base);
    int tried = 0;
    for (const Node& node : base.preset.nodes) {
        for (const ParameterType& parameter : base.library->find(node.type)->parameters) {
            for (const double end : {parameter.min, parameter.max}) {
                // The largest grids would take a software renderer minutes.
                const bool costly =
                    bench.device().software && parameter.name.ends_with("_cells") && end == parameter.max;
                const std::optional<Value> value = extremeOf(parameter, end);
                if (!value || costly) {
                    continue;
                }
                Effect effect = base;
                // The other detectors take some of the slots.
                effect.preset.find(node.id)->values[parameter.name] =
                    parameter.name == "count" ? std::min(end, 1000.0) : *value;
                ++tried;
                if (!staysFinite(simulation, effect)) {
                    bench.holds(fmt::format("finite with {}.{} at {}", node.id, parameter.name, end), false);
                }
            }
        }
    }
    bench.holds(fmt::format("{} extremes were tried", tried), tried > 0);
}

void plantedNan(Bench& bench) {
    Effect effect = bench.open("bioluminescent-wake", tinyGrids);
    plantKernel(effect, "planted_nan");

    Simulation simulation = bench.start(effect);
    Watchdog watchdog(effect, bench.device());
    advance(simulation, 3);
    bench.holds("all is well before the fault", watchdog.check(simulation).has_value());
    advance(simulation, 6);
    const Status spoilt = watchdog.check(simulation);
    bench.holds("the fault's stage, node and step are named",
                !spoilt && spoilt.error().front().node == "flow" &&
                    spoilt.error().front().arguments ==
                        std::vector<std::string>{"confinement", "flow.velocity", "5"});
    simulation.reset();
    advance(simulation, 3);
    bench.holds("a reset recovers", watchdog.check(simulation).has_value());
}

void splatsAndSubsteps(Bench& bench) {
    std::optional<double> first;
    for (const double substeps : {1, 3, 8}) {
        Effect effect = bench.stillWater(
            {{"domain.size", Numbers{4, 4}}, {"domain.dye_cells", 128.0}, {"flow.substeps", substeps}});
        for (int splats = 1; splats <= 3; ++splats) {
            attach(
                effect, "detector/path", "tracking.detectors",
                {{"points", Points{{1.0 * splats, 2}, {1.0 * splats, 3}}}, {"speed", 0.0}, {"radius", 0.3}});
            Simulation simulation = bench.start(effect);
            advance(simulation, 4);
            const double each = sumOf(must(simulation.read("density")), luminance) / splats;
            first = first.value_or(each);
            bench.near(fmt::format("dye per splat, {} splats and {} substeps", splats, substeps), each,
                       *first, 0.001);
        }
    }
}

void jetAcrossGrids(Bench& bench) {
    const auto travelled = [&](double cells) {
        const Numbers nozzle = {1, 2};
        Effect effect = bench.stillWater({{"domain.size", Numbers{4, 4}},
                                          {"domain.flow_cells", cells},
                                          {"domain.dye_cells", 128.0},
                                          {"flow.pressure_solver", "multigrid"},
                                          {"flow.multigrid_cycles", 1.0},
                                          {"flow.viscosity", 0.002}});
        const std::string push =
            attach(effect, "force/wind", "flow.forces", {{"acceleration", Numbers{3, 0}}, {"gusts", 0.0}});
        const std::string puff = attach(effect, "emitter/shape", "glow.emitters", {{"duration", 0.001}});
        attach(effect, "mask/circle", push + ".region", {{"center", nozzle}, {"radius", 0.4}});
        attach(effect, "mask/circle", puff + ".shape", {{"center", nozzle}, {"radius", 0.2}});
        Simulation simulation = bench.start(effect);
        advanceTo(simulation, 1.25);
        return spreadOf(must(simulation.read("density")), luminance).center.x * 4 / 128 - nozzle[0];
    };
    const double finest = travelled(256);
    bench.holds("the jet leaves its nozzle", finest > 0.4);
    for (const double cells : {64, 128}) {
        bench.near(fmt::format("metres travelled on {} cells", cells), travelled(cells), finest, 0.1);
    }
}

/// A flickering emitter shows the clock: with no memory in the light, each frame is the noise at that moment.
void weekOldClock(Bench& bench) {
    const Effect effect = bench.open("validation/flash", {{"k", 1000.0},
                                                          {"flash.duration", 0.0},
                                                          {"flash.flicker", 1.0},
                                                          {"flash.stimulus", 2.0},
                                                          {"flash.flicker_rate", 2.0},
                                                          {"glow.recovery", 1e6},
                                                          {"glow.discharge", 10.0}});
    Simulation simulation = bench.start(effect);
    const auto framesFrom = [&](int64_t step) {
        simulation.reset();
        Snapshot start = simulation.snapshot();
        start.step = step;
        must(simulation.restore(start));
        std::vector<Image> frames;
        for (int frame = 0; frame < 4; ++frame) {
            simulation.step();
            frames.push_back(must(simulation.read("density")));
        }
        return frames;
    };
    // The noise repeats every 256 cycles, and a week at two cycles a second holds a whole number of those.
    const std::vector<Image> young = framesFrom(0);
    const std::vector<Image> old = framesFrom(std::llround(7 * 24 * 3600 / simulation.plan().stepSeconds));
    for (size_t frame = 1; frame < young.size(); ++frame) {
        bench.atMost("day 7's distance from day 0, over one step's change",
                     relativeDifference(old[frame], young[frame]) /
                         relativeDifference(young[frame - 1], young[frame]),
                     0.01);
    }
}

} // namespace

std::vector<Check> faultChecks() {
    return {{"faults/display-rate", displayRate},
            {"faults/round-drop", roundDrop},
            {"faults/extremes", extremes},
            {"faults/planted-nan", plantedNan},
            {"faults/splats-and-substeps", splatsAndSubsteps},
            {"faults/jet-across-grids", jetAcrossGrids},
            {"faults/week-old-clock", weekOldClock}};
}

} // namespace seafire

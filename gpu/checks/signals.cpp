#include "core/media/measure.h"
#include "core/preset/curve.h"
#include "gpu/checks/bench.h"
#include "gpu/checks/groups.h"
#include "gpu/transport.h"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

namespace seafire {
namespace {

constexpr double stepSeconds = 1.0 / 60;

/// The largest distance of a signal from `expected(seconds)`, at the end of each of `steps` steps.
double worstError(Simulation& simulation, const std::string& id, int steps,
                  const std::function<double(double)>& expected) {
    double worst = 0;
    for (int step = 0; step < steps; ++step) {
        simulation.step();
        const double error = std::abs(simulation.readSignals().at(id).x - expected(simulation.seconds()));
        worst = worseOf(worst, error);
    }
    return worst;
}

void oscillator(Bench& bench) {
    constexpr double rate = 0.7;
    Effect effect = bench.stillWater();
    const std::string id =
        attach(effect, "signal/oscillator", "glow.brightness", {{"rate", rate}, {"low", 1.0}, {"high", 3.0}});
    Simulation simulation = bench.start(effect);
    const auto sine = [](double turns) { return 2 - std::cos(2 * std::numbers::pi * turns); };
    bench.atMost("error from the start",
                 worstError(simulation, id, 100, [&](double t) { return sine(rate * t); }), 1e-3);

    // A float holds the rate only to 1e-8, which after a week is a fixed shift in phase but no change in
    // pace.
    Snapshot weekOld = simulation.snapshot();
    weekOld.step = std::llround(7 * 24 * 3600 / stepSeconds);
    must(simulation.restore(weekOld));
    bench.atMost("error on day 7",
                 worstError(simulation, id, 100, [&](double t) { return sine(double{float{rate}} * t); }),
                 1e-3);

    attach(effect, "signal/keyframes", id + ".rate",
           {{"keys", Points{{0, 0}, {10, 10}}}, {"interpolation", "linear"}});
    Simulation chirp = bench.start(effect);
    bench.atMost("error of a chirp",
                 worstError(chirp, id, 120, [&](double t) { return sine(t * (t + stepSeconds) / 2); }), 1e-3);
}

void keyframes(Bench& bench) {
    const Points keys = {{0.105, 1}, {0.305, 4}, {0.405, 4.5}, {0.805, 0}};
    for (const char* interpolation : {"smooth", "linear", "step"}) {
        Effect effect = bench.stillWater();
        const std::string id = attach(effect, "signal/keyframes", "glow.brightness",
                                      {{"keys", keys}, {"interpolation", interpolation}});
        Simulation simulation = bench.start(effect);
        const auto drawn = [&](double t) {
            return sampleCurve(keys, std::fmod(t, keys.back()[0]), parseInterpolation(interpolation));
        };
        bench.atMost(fmt::format("{}: distance from the editor's curve", interpolation),
                     worstError(simulation, id, 90, drawn), 1e-3);
    }
}

void thresholdAndEnvelope(Bench& bench) {
    Effect effect = bench.stillWater();
    const std::string envelope =
        attach(effect, "signal/envelope", "glow.brightness", {{"attack", 0.2}, {"release", 0.5}});
    attach(effect, "signal/keyframes", envelope + ".input",
           {{"keys", Points{{0, 1}, {0.505, 0}}}, {"interpolation", "step"}, {"loop", false}});
    const std::string threshold =
        attach(effect, "signal/threshold", "glow.threshold", {{"duration", 0.1}, {"cooldown", 0.4}});
    attach(effect, "signal/oscillator", threshold + ".input", {{"rate", 4.0}, {"shape", "square"}});

    Simulation simulation = bench.start(effect);
    const auto lagging = [](double t) {
        return (1 - std::exp(-std::min(t, 0.5) / 0.2)) * std::exp(-std::max(t - 0.5, 0.0) / 0.5);
    };
    bench.atMost("the envelope's error", worstError(simulation, envelope, 60, lagging), 1e-4);

    // The input rises at step 8 and every 15 after it. The cooldown of 24 steps hides every other rise.
    simulation.reset();
    const auto pulsing = [](double t) { return (std::lround(t / stepSeconds) + 22) % 30 < 6 ? 1.0 : 0.0; };
    bench.atMost("the pulses' error", worstError(simulation, threshold, 120, pulsing), 0);
}

/// The wake with the same numbers twice over: typed in, and wired in as signals that hold them.
void drivenLikeTyped(Bench& bench) {
    Effect typed = bench.open("bioluminescent-wake", {{"flow_cells", 32.0}, {"dye_cells", 96.0}});
    const std::string point = attach(typed, "detector/point", "tracking.detectors");
    Effect driven = typed;
    const auto both = [&](const std::string& parameter, const Value& value, const char* type,
                          const Values& values) {
        set(typed, {{parameter, value}});
        attach(driven, type, parameter, values);
    };
    for (const auto& [parameter, value] : std::map<std::string, double>{{"flow.confinement", 20},
                                                                        {"glow.k_strong", 4},
                                                                        {"glow.peak_nm", 520},
                                                                        {"walker.radius", 0.25},
                                                                        {"walker.force", 2},
                                                                        {"walker.depth", 0.03},
                                                                        {"tracking.rate", 20},
                                                                        {"drag.rate", 2},
                                                                        {"landscape.yaw", 30}}) {
        both(parameter, value, "signal/maths", {{"a", value}});
    }
    // This one plays the walker from a recording.
    both("walker.speed", 1.5, "signal/maths", {{"a", 1.5}});
    both("walker.color", Numbers{1, 0.5, 0}, "color/mix", {{"a", Numbers{1, 0.5, 0}}, {"amount", 0.0}});
    both(point + ".position", Numbers{1, 3}, "signal/vector", {{"x", 1.0}, {"y", 3.0}});
    // Past its range, a signal is held at the end of it.
    both("glow.patchiness", 1.0, "signal/maths", {{"a", 50.0}});

    Simulation expected = bench.start(typed, Pipeline::Reference);
    advance(expected, 20);
    for (const Pipeline pipeline : {Pipeline::Reference, Pipeline::Fragment, Pipeline::Tuned}) {
        Simulation simulation = bench.start(driven, pipeline);
        advance(simulation, 20);
        for (const char* buffer : {"density", "beauty"}) {
            constexpr glm::ivec2 size(96, 54);
            bench.atMost(
                fmt::format("{} on {}", buffer, pipelineName(pipeline)),
                relativeDifference(must(simulation.read(buffer, size)), must(expected.read(buffer, size))),
                2e-3);
        }
    }
}

/// The distance along a path is the integral of a speed that changes, and may run backwards.
void drivenSpeed(Bench& bench) {
    constexpr double radius = 0.3;
    constexpr int corners = 24;
    Points circle;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        circle.push_back({0.5 + radius * std::cos(angle), 0.5 + radius * std::sin(angle)});
    }
    Effect effect = bench.stillWater();
    const std::string path =
        attach(effect, "detector/path", "tracking.detectors", {{"points", circle}, {"radius", 0.08}});
    // From 4 m/s down to -2 m/s in two seconds.
    attach(effect, "signal/oscillator", path + ".speed",
           {{"shape", "saw"}, {"rate", 0.5}, {"low", 4.0}, {"high", -2.0}});
    Simulation simulation = bench.start(effect);
    for (const double seconds : {0.3, 1.0, 1.9}) {
        advanceTo(simulation, seconds);
        // The painted stroke spans the last step, whose speed is that at its end.
        const double middle = seconds - stepSeconds / 2;
        const double angle = (4 * middle - 1.5 * middle * (middle + stepSeconds)) / radius;
        const Image map = must(simulation.read("tracking"));
        const glm::dvec2 found = spreadOf(map, 3).center / glm::dvec2(map.size) - 0.5;
        bench.atMost(fmt::format("metres from its place after {} s", seconds),
                     std::hypot(found.x - radius * std::cos(angle), found.y - radius * std::sin(angle)),
                     0.015);
    }
}

void varyingWithPlace(Bench& bench) {
    Effect effect = bench.open("validation/flash", {{"glow.threshold", 0.0},
                                                    {"glow.saturation", 1.0},
                                                    {"glow.discharge", 0.01},
                                                    {"glow.peak_pull", 0.0}});
    attach(effect, "signal/sample", "flash.stimulus", {{"quantity", "x"}});
    Simulation simulation = bench.start(effect);
    simulation.step();
    const Image dye = must(simulation.read("density"));
    bench.near("the light at x = 0.75 over that at 0.25",
               sampleAt(dye, {0.75, 0.5}, 3) / sampleAt(dye, {0.25, 0.5}, 3), 3, 0.01);
}

void scrubbing(Bench& bench) {
    Effect effect =
        bench.open("bioluminescent-wake",
                   {{"flow_cells", 24.0}, {"dye_cells", 48.0}, {"flow.pressure_iterations", 4.0}});
    const std::string envelope = attach(effect, "signal/envelope", "glow.brightness");
    attach(effect, "signal/noise", envelope + ".input", {{"high", 8.0}, {"rate", 5.0}});
    Simulation simulation = bench.start(effect);
    const size_t cap = 3 * simulation.plan().stateBytes();
    Transport transport(simulation, cap);

    std::map<int64_t, Snapshot> played = {{0, simulation.snapshot()}};
    for (int step = 1; step <= 200; ++step) {
        transport.step({{1 + 0.01 * step, 2}, step % 50 > 20});
        if (step % 47 == 0 || step == 200) {
            played[step] = simulation.snapshot();
        }
    }
    for (const int64_t target : {188, 47, 141, 94, 200, 0, 141}) {
        while (!transport.seek(target, 16)) {
        }
        bench.holds(fmt::format("step {} is as it was played", target),
                    simulation.snapshot() == played.at(target));
    }
    bench.atMost("checkpoint memory over its cap",
                 static_cast<double>(transport.checkpointBytes()) / static_cast<double>(cap), 1);

    set(effect, {{"k_strong", 5.0}});
    reload(simulation, effect);
    transport.edited();
    transport.seek(94, 94);
    Simulation fresh = bench.start(effect);
    Transport replay(fresh);
    replay.setStrokes(transport.strokes());
    replay.seek(94, 94);
    bench.holds("after an edit, an earlier step is the edited preset's",
                simulation.snapshot() == fresh.snapshot());
}

} // namespace

std::vector<Check> signalChecks() {
    return {{"signals/oscillator", oscillator},
            {"signals/keyframes", keyframes},
            {"signals/threshold-and-envelope", thresholdAndEnvelope},
            {"signals/driven-like-typed", drivenLikeTyped},
            {"signals/driven-speed", drivenSpeed},
            {"signals/varying-with-place", varyingWithPlace},
            {"signals/scrubbing", scrubbing}};
}

} // namespace seafire

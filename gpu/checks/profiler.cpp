#include "core/media/measure.h"
#include "core/profile/comparison.h"
#include "gpu/checks/bench.h"
#include "gpu/checks/groups.h"
#include "gpu/health.h"
#include "gpu/inspector.h"
#include "gpu/jobs/fit.h"
#include "gpu/jobs/profile.h"
#include "gpu/jobs/watchdog.h"
#include "gpu/transport.h"

#include <epoxy/gl.h>
#include <fmt/core.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace seafire {
namespace {

Effect smallWake(Bench& bench) {
    return bench.open("bioluminescent-wake",
                      {{"flow_cells", 32.0}, {"dye_cells", 64.0}, {"flow.pressure_iterations", 4.0}});
}

Inspector inspectorOf(Bench& bench, const Effect& effect) {
    Inspector inspector(effect.library, bench.device());
    must(inspector.load(must(effect.compile(Pipeline::Reference))));
    return inspector;
}

void slowKernel(Bench& bench) {
    Effect effect = smallWake(bench);
    plantKernel(effect, "planted_delay");
    const Capture capture = must(
        profile({{{"", effect, Pipeline::Reference}, {"", effect, Pipeline::Tuned}}, 4, 20}, bench.device()));
    for (const ProfileRun& run : capture) {
        size_t slowest = 0;
        for (size_t row = 0; row < run.stages.size(); ++row) {
            slowest = run.stageCost(row, &StageTiming::gpuMs).median >
                              run.stageCost(slowest, &StageTiming::gpuMs).median
                          ? row
                          : slowest;
        }
        bench.holds(fmt::format("{}: the slowest row, {}, holds the planted kernel", run.pipeline,
                                run.stages[slowest].name),
                    run.stages[slowest].name.ends_with("confinement"));
    }
}

void sameIsSame(Bench& bench) {
    const bool software = bench.device().software;
    const Variant variant{"", software ? smallWake(bench) : bench.open("bioluminescent-wake"),
                          bench.pipeline()};
    const Capture capture = must(profile({{variant, variant}, 40, 200}, bench.device()));
    const Ratio ratio = compareStages(capture).back().ratio(1);
    bench.holds(fmt::format("a ratio of {:.3f} to itself is called no different", ratio.value),
                ratio.verdict == Ratio::Verdict::Noise);
    bench.atMost("its velocity difference",
                 velocityError(capture[1].velocity, capture[0].velocity).value_or(1), 0);

    const ProfileRun& run = capture.front();
    int early = 0;
    for (const StepTiming& step : run.steps) {
        early +=
            static_cast<int>(std::count_if(step.slices.begin(), step.slices.end(), [](const Slice& slice) {
                return slice.gpuStartMs < slice.cpuStartMs - 1e-6;
            }));
    }
    bench.atMost("slices that start before their submission", early, 0);
    // On a software renderer, other programs' use of the cores would be all that this measured.
    if (!software) {
        bench.atMost("the share of GPU time that is unaccounted",
                     std::abs(run.unaccountedMs(&StepTiming::gpuMs, &StageTiming::gpuMs)) /
                         run.whole(&StepTiming::gpuMs).median,
                     0.1);
    }
}

/// What the editor's timeline costs, and that many live edits leave a step as fast as it was.
/// It measures speed, so it reports figures without holding them to a limit.
void costOfWatching(Bench& bench) {
    const Effect effect = bench.device().software ? smallWake(bench) : bench.open("bioluminescent-wake");
    Simulation simulation = bench.start(effect);
    const auto meanMs = [&](Timers timers) {
        simulation.reset();
        simulation.setTimers(timers);
        std::vector<double> batches;
        for (int batch = 0; batch < 10; ++batch) {
            advance(simulation, 20);
            double& mean = batches.emplace_back();
            for (const StepTiming& step : simulation.takeTimings(true)) {
                mean += step.gpuMs / 20;
            }
        }
        return percentilesOf(batches).median;
    };
    const double plain = meanMs(Timers::Total);
    const auto stages = static_cast<double>(describeStages(simulation.plan()).size() - 1);
    bench.atMost("microseconds that sampled timers add for each stage",
                 1000 * (meanMs(Timers::Sampled) - plain) / stages, HUGE_VAL);
    bench.atMost("the same with every step timed by stage", 1000 * (meanMs(Timers::Stages) - plain) / stages,
                 HUGE_VAL);
    for (int edit = 0; edit < 200; ++edit) {
        must(simulation.load(simulation.plan()));
        simulation.step();
        simulation.takeTimings(true);
    }
    bench.atMost("a step after 200 live edits, over one before", meanMs(Timers::Total) / plain, HUGE_VAL);
}

void markers(Bench& bench) {
    Simulation simulation = bench.start(smallWake(bench));
    std::vector<std::string> marked;
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(
        [](GLenum, GLenum type, GLuint, GLenum, GLsizei, const GLchar* text, const void* names) {
            if (type == GL_DEBUG_TYPE_PUSH_GROUP) {
                static_cast<std::vector<std::string>*>(const_cast<void*>(names))->emplace_back(text);
            }
        },
        &marked);
    simulation.step();
    glDebugMessageCallback(nullptr, nullptr);
    glDisable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDisable(GL_DEBUG_OUTPUT);

    std::vector<std::string> stages;
    for (const StageFacts& stage : describeStages(simulation.plan())) {
        stages.insert(stages.end(), stage.dispatches > 0 ? 1 : 0, stage.name);
    }
    bench.holds("a GPU debugger sees a marker for each stage", marked == stages);
}

void inspection(Bench& bench) {
    const Effect effect = smallWake(bench);
    Simulation simulation = bench.start(effect, Pipeline::Tuned);
    advance(simulation, 20);
    Inspector inspector = inspectorOf(bench, effect);
    const int64_t dispatches = simulation.dispatchCount();
    const Snapshot before = simulation.snapshot();
    must(inspector.follow(simulation));
    simulation.step();
    const Snapshot after = simulation.snapshot();

    const std::vector<Image> images = must(inspector.read({{"flow.velocity", "inject", true},
                                                           {"flow.velocity", "project"},
                                                           {"flow.curl", "curl", true},
                                                           {"flow.curl", "curl"}}));
    bench.holds("before the first stage, the velocity is the last step's",
                images[0] == before.fields.at("flow.velocity"));
    bench.atMost("after the last, its distance from this step's",
                 relativeDifference(images[1], after.fields.at("flow.velocity")), 1e-5);
    bench.holds("a field that fusion removed appears at its stage",
                rmsOf(images[2]) == 0 && rmsOf(images[3]) > 0);
    bench.holds("the followed simulation is untouched", simulation.snapshot() == after);
    bench.atMost("dispatches added to it",
                 static_cast<double>(simulation.dispatchCount() - dispatches) -
                     static_cast<double>(simulation.plan().step.schedule().size()),
                 0);
}

void health(Bench& bench) {
    constexpr double speed = 3;
    Effect stream = bench.stillWater({{"domain.sides", "wrap"}});
    attach(stream, "force/wind", "flow.kick", {{"acceleration", Numbers{speed, 0}}, {"gusts", 0.0}});
    Simulation flowing = bench.start(stream);
    flowing.step();
    bench.near("the Courant number of an even stream", measureHealth(flowing).courant, speed * 32 / 60, 1e-4);

    Effect effect = smallWake(bench);
    plantKernel(effect, "planted_nan");
    Simulation simulation = bench.start(effect);
    Transport transport(simulation);
    transport.seek(4, 4);
    bench.near("the divergence", measureHealth(simulation).divergenceAfter,
               rmsOf(must(simulation.read("divergence"))), 1e-4);
    transport.seek(40, 40);
    bench.holds("a NaN shows", !measureHealth(simulation).finite);
    Inspector inspector = inspectorOf(bench, effect);
    const Diagnostic fault = findFirstFault(simulation, transport, inspector);
    bench.holds("it goes back to the first one and names it", simulation.stepCount() == 5 &&
                                                                  fault.node == "flow" &&
                                                                  fault.arguments.front() == "confinement");
}

/// Later than the search looked, the tiers must still show the same wake.
void tiersKeepTheEffect(Bench& bench) {
    constexpr double generousMs = 1e6;
    Effect effect = bench.open("bioluminescent-wake");
    storeTiers(
        effect.preset,
        must(chooseTiers(must(measureCandidates(effect, bench.device(), {bench.pipeline()})), generousMs)));
    const auto wakeOf = [&](const Values& values) {
        Effect tier = effect;
        set(tier, values);
        Simulation simulation = bench.start(tier);
        advanceTo(simulation, 1);
        return spreadOf(resampled(must(simulation.read("density")), glm::ivec2(256)), 3);
    };
    const Spread own = wakeOf({});
    const double walkedCells = std::get<double>(effect.preset.find("walker")->values.at("speed")) * 256 / 4;
    for (const Tier& tier : effect.preset.tiers) {
        const Spread wake = wakeOf(tier.values);
        bench.atMost(tier.name + ": the wake's shift, over the distance walked",
                     glm::distance(wake.center, own.center) / walkedCells, 0.1);
        bench.near(tier.name + ": its size", glm::length(wake.deviation), glm::length(own.deviation), 0.1);
    }
}

} // namespace

std::vector<Check> profilerChecks() {
    return {{"profiler/slow-kernel", slowKernel},        {"profiler/same-is-same", sameIsSame},
            {"benchmark/timers", costOfWatching},        {"profiler/markers", markers},
            {"profiler/inspection", inspection},         {"profiler/health", health},
            {"profiler/tiers", tiersKeepTheEffect, true}};
}

} // namespace seafire

#include "gpu/jobs/watchdog.h"

#include "core/media/measure.h"
#include "gpu/inspector.h"
#include "gpu/jobs/compile.h"
#include "gpu/transport.h"

namespace seafire {
namespace {

std::optional<Diagnostic> spoiltField(const Snapshot& snapshot) {
    for (const auto& [name, image] : snapshot.fields) {
        if (!isFinite(image)) {
            return problem("run.spoilt", "%1 holds NaN or infinity at step %2", name, snapshot.step);
        }
    }
    return std::nullopt;
}

/// Steps on from a sound state until `lastStep`, and stops at the first step that spoils it.
std::optional<Diagnostic> stepUntilSpoilt(Simulation& simulation, Transport& transport, Inspector& inspector,
                                          int64_t lastStep) {
    while (simulation.stepCount() < lastStep && inspector.follow(simulation)) {
        transport.step();
        if (const std::optional<Diagnostic> spoilt = spoiltField(simulation.snapshot())) {
            return inspector.blame(transport.pointerAt(simulation.stepCount())).value_or(*spoilt);
        }
    }
    return std::nullopt;
}

} // namespace

Status Watchdog::check(Simulation& simulation) {
    Snapshot state = simulation.snapshot();
    if (Status alive = checkContext(); !alive) {
        return alive;
    }
    std::optional<Diagnostic> fault = spoiltField(state);
    if (!fault) {
        m_lastGood = std::move(state);
        return {};
    }
    // Only the same pipeline is sure to meet the fault again.
    Result<Simulation> replay = start(m_effect, m_device, simulation.plan().pipeline);
    Inspector inspector(m_effect.library, m_device);
    const Status ready = compileFor(m_effect, m_device, Pipeline::Reference).and_then([&](Plan plan) {
        return inspector.load(std::move(plan));
    });
    if (replay && ready && (!m_lastGood || replay->restore(*m_lastGood)) &&
        !spoiltField(replay->snapshot())) {
        Transport transport(*replay, 0);
        fault = stepUntilSpoilt(*replay, transport, inspector, state.step).value_or(*fault);
    }
    return failure({*fault}, m_effect.file.string());
}

Diagnostic findFirstFault(Simulation& simulation, Transport& transport, Inspector& inspector) {
    const int64_t lastStep = simulation.stepCount();
    const Diagnostic unexplained =
        problem("run.not-repeated", "NaN or infinity appeared by step %1, but not when replayed", lastStep);
    for (int64_t back = 1;; back *= 2) {
        const int64_t target = std::max<int64_t>(lastStep - back, 0);
        transport.seek(target, lastStep);
        const std::optional<Diagnostic> spoilt = spoiltField(simulation.snapshot());
        if (!spoilt || target == 0) {
            return spoilt ? *spoilt
                          : stepUntilSpoilt(simulation, transport, inspector, lastStep).value_or(unexplained);
        }
    }
}

} // namespace seafire

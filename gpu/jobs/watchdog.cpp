#include "gpu/jobs/watchdog.h"

#include "core/media/measure.h"

namespace seafire {
namespace {

std::optional<std::string> spoiltField(const Snapshot& snapshot) {
    for (const auto& [name, image] : snapshot.fields) {
        if (!isFinite(image)) {
            return name;
        }
    }
    return std::nullopt;
}

/// Takes one step, and blames the first pass that writes something that is not finite.
std::optional<Diagnostic> blamePass(Simulation& simulation) {
    std::optional<Diagnostic> blame;
    simulation.step({}, [&](const Pass& pass) {
        for (const FieldId field : pass.writes) {
            if (!blame && !isFinite(simulation.readField(field))) {
                blame = problem("run.not-finite", "the stage \"%1\" wrote NaN or infinity into %2 at step %3",
                                pass.stage(), simulation.plan().fields[field].name, simulation.stepCount())
                            .on(pass.operations.front().scope.node);
            }
        }
        return !blame;
    });
    return blame;
}

} // namespace

Status Watchdog::check(Simulation& simulation) {
    Snapshot state = simulation.snapshot();
    const std::optional<std::string> spoilt = spoiltField(state);
    if (!spoilt) {
        m_lastGood = std::move(state);
        return {};
    }
    const Diagnostic unexplained =
        problem("run.spoilt", "%1 holds NaN or infinity at step %2", *spoilt, state.step);
    return failure({replay(simulation.plan().pipeline, state.step).value_or(unexplained)},
                   m_effect.file.string());
}

std::optional<Diagnostic> Watchdog::replay(Pipeline pipeline, int64_t lastStep) const {
    // Only the same pipeline is sure to meet the fault again, and only the reference keeps stages apart.
    Result<Simulation> same = start(m_effect, m_device, pipeline);
    Result<Simulation> unfused = start(m_effect, m_device, Pipeline::Reference);
    if (!same || !unfused || (m_lastGood && !same->restore(*m_lastGood))) {
        return std::nullopt;
    }
    for (Snapshot before = same->snapshot(); before.step < lastStep && !spoiltField(before);) {
        same->step();
        Snapshot after = same->snapshot();
        if (spoiltField(after)) {
            return unfused->restore(before) ? blamePass(*unfused) : std::nullopt;
        }
        before = std::move(after);
    }
    return std::nullopt;
}

} // namespace seafire

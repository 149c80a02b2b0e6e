#include "ui/inspector/sentry.h"

#include "core/media/measure.h"
#include "gpu/jobs/watchdog.h"
#include "ui/inspector/examiner.h"
#include "ui/player/take.h"

#include <algorithm>

namespace seafire {
namespace {

constexpr std::chrono::milliseconds betweenChecks(200);

bool isSpoilt(Simulation& simulation) {
    const Snapshot state = simulation.snapshot();
    return std::any_of(state.fields.begin(), state.fields.end(),
                       [](const auto& field) { return !isFinite(field.second); });
}

} // namespace

void Sentry::jumped(int64_t step) {
    m_owed = Owed::Check;
    if (step < m_faultStep || step == 0) {
        m_fault.reset();
    }
}

bool Sentry::check(Take& take, Examiner& examiner, bool busy, Report& report) {
    const Clock::time_point now = Clock::now();
    if (m_owed == Owed::Nothing || (busy && now < m_next)) {
        return false;
    }
    m_next = now + betweenChecks;
    Simulation& simulation = take.simulation();
    const Health health = measureHealth(simulation);
    if (std::exchange(m_owed, Owed::Nothing) == Owed::Measurement) {
        report.measurements.emplace_back(take.step(), health);
    }

    if (m_fault && health.finite && !isSpoilt(simulation)) {
        m_fault.reset();
    }
    // The sums alone can mislead: they overflow before the state does, and read scratch that a jump leaves.
    if (m_fault || health.finite || !isSpoilt(simulation)) {
        return false;
    }
    simulation.setTimers(Timers::Off);
    const Result<std::unique_ptr<Inspector>> inspector = examiner.makeInspector();
    m_fault = inspector
                  ? findFirstFault(simulation, take.transport(), **inspector)
                  : problem("run.untraced", "NaN or infinity appeared by step %1, and cannot be traced: %2",
                            take.step(), describe(inspector.error()));
    m_faultStep = take.step();
    return true;
}

} // namespace seafire

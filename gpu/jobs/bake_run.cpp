#include "gpu/jobs/bake_run.h"

namespace seafire {

Status BakeRun::advance(int64_t steps) {
    // The rest is for encoding.
    constexpr double shareOfSteps = 0.95;
    Status status;
    for (int64_t step = 0; status && step < steps; ++step) {
        m_simulation.step();
        status = carryOn(m_progress, shareOfSteps * static_cast<double>(++m_stepsDone) / m_stepsInAll);
    }
    return status;
}

Status BakeRun::warmUp(int64_t steps) {
    Status status;
    for (int64_t left = steps; status && left > 0; left -= Watchdog::stepsPerCheck) {
        status = advance(std::min(Watchdog::stepsPerCheck, left)).and_then([&] { return check(); });
    }
    return status;
}

Status BakeRun::mark(Bookmark& bookmark) {
    bookmark = m_simulation.checkpoint();
    return bookmark ? Status()
                    : failure(problem("bake.memory", "the GPU has no room for a copy of the liquid"));
}

} // namespace seafire

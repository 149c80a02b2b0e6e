#pragma once

#include "gpu/jobs/progress.h"
#include "gpu/jobs/watchdog.h"

namespace seafire {

/// A moment from which a simulation can go on.
using Bookmark = std::shared_ptr<const Checkpoint>;

/// The simulation behind a bake. Its steps count as progress, and any of them can be the last if it is
/// cancelled.
class BakeRun {
public:
    /// The references must outlive it. Load a Plan before stepping.
    BakeRun(const Effect& effect, const Device& device, const Progress& progress, int64_t stepsInAll)
        : m_progress(progress), m_stepsInAll(stepsInAll), m_simulation(effect.library, device),
          m_watchdog(effect, device) {}

    Simulation& simulation() { return m_simulation; }

    Status advance(int64_t steps);
    /// The same, with checks on the way.
    Status warmUp(int64_t steps);
    /// Names the stage at fault if the state is not finite.
    Status check() { return m_watchdog.check(m_simulation); }
    Status mark(Bookmark& bookmark);

private:
    const Progress& m_progress;
    int64_t m_stepsInAll;
    int64_t m_stepsDone = 0;
    Simulation m_simulation;
    Watchdog m_watchdog;
};

} // namespace seafire

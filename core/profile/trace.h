#pragma once

#include "core/profile/timing.h"

namespace seafire {

struct TracedRun {
    std::string name;
    std::vector<StepTiming> steps;
};

/// Chrome's trace format, as Perfetto reads it: one process for each run, with a CPU and a GPU lane.
/// Durations are measured. A GPU slice is placed at the earliest moment at which it could have started.
std::string formatChromeTrace(const std::string& device, const std::vector<TracedRun>& runs);

} // namespace seafire

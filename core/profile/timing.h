#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace seafire {

/// One row of the profiler: a stage, or the stages that a fused pass covers.
struct StageTiming {
    std::string name;
    std::string node;
    int dispatches = 0;
    double gpuMs = 0;
    double cpuMs = 0;
};

struct StepTiming {
    int64_t step = 0;
    double startMs = 0; ///< When submission began, on the CPU's steady clock.
    double gpuMs = 0;
    double cpuMs = 0;                ///< Detection, uploads and submission.
    std::vector<StageTiming> stages; ///< In order of first appearance; empty with stage timers off.
};

} // namespace seafire

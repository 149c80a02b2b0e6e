#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

namespace seafire {

/// A GPU time that the device could not measure. It shows as "unavailable", and spoils any sum it enters.
inline constexpr double untimed = std::numeric_limits<double>::quiet_NaN();

/// One row of the profiler: a stage, or the stages that a fused pass covers.
struct StageTiming {
    std::string name;
    std::string node;
    int dispatches = 0;
    double gpuMs = 0;
    double cpuMs = 0;
};

/// One unbroken run of a stage, in milliseconds from StepTiming::startMs on the CPU's clock.
struct Slice {
    int stage = 0; ///< An index into StepTiming::stages.
    double cpuStartMs = 0;
    double cpuEndMs = 0;
    double gpuStartMs = 0;
    double gpuEndMs = 0;
};

/// One step, or the drawing of one picture.
struct StepTiming {
    int64_t step = 0;
    double startMs = 0; ///< When submission began, on the CPU's steady clock.
    double gpuMs = 0;
    double cpuMs = 0;                ///< Detection, uploads and submission.
    std::vector<StageTiming> stages; ///< In order of first appearance; empty with stage timers off.
    std::vector<Slice> slices;       ///< In order of time. Substeps visit a stage more than once.
};

} // namespace seafire

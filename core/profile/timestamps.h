#pragma once

#include "core/profile/timing.h"

#include <optional>

namespace seafire {

/// A moment in a step as both clocks saw it.
struct Timestamp {
    double submittedMs = 0;
    double resumedMs = 0;   ///< Later than `submittedMs` only if the CPU waited here for the work to end.
    double gpuMs = untimed; ///< On the GPU's own clock, whose zero and rate differ from the CPU's.
};

/// Turns timestamps into timings, and keeps the GPU's clock aligned with the CPU's.
class TimestampResolver {
public:
    /// `runs` lie between the timestamps, and are empty if only the whole was timed. Call it in order of
    /// time.
    StepTiming resolve(int64_t step, const std::vector<StageTiming>& runs,
                       const std::vector<Timestamp>& stamps, double flushMs);

private:
    double alignmentFor(const std::vector<Timestamp>& stamps);

    std::optional<double> m_offsetMs;
    double m_lastGpuMs = 0;
};

} // namespace seafire

#include "core/profile/timestamps.h"

#include <algorithm>
#include <cmath>

namespace seafire {
namespace {

/// Adds a run to its stage's row, and returns that row's index.
int addRun(std::vector<StageTiming>& rows, const StageTiming& run) {
    const auto row = std::find_if(rows.begin(), rows.end(), [&](const StageTiming& other) {
        return other.name == run.name && other.node == run.node;
    });
    if (row == rows.end()) {
        rows.push_back(run);
        return static_cast<int>(rows.size()) - 1;
    }
    row->dispatches += run.dispatches;
    row->gpuMs += run.gpuMs;
    row->cpuMs += run.cpuMs;
    return static_cast<int>(row - rows.begin());
}

} // namespace

/// Nothing runs before it is submitted, so each timestamp sets a floor under the offset between the clocks.
/// Letting the offset sink a little faster than any clock drifts keeps it on the highest recent floor.
double TimestampResolver::alignmentFor(const std::vector<Timestamp>& stamps) {
    constexpr double fastestDrift = 500e-6;
    if (std::isnan(stamps.front().gpuMs)) {
        return untimed;
    }
    double offset =
        m_offsetMs ? *m_offsetMs - fastestDrift * std::abs(stamps.front().gpuMs - m_lastGpuMs) : -HUGE_VAL;
    for (const Timestamp& stamp : stamps) {
        offset = std::max(offset, stamp.submittedMs - stamp.gpuMs);
    }
    m_offsetMs = offset;
    m_lastGpuMs = stamps.back().gpuMs;
    return offset;
}

StepTiming TimestampResolver::resolve(int64_t step, const std::vector<StageTiming>& runs,
                                      const std::vector<Timestamp>& stamps, double flushMs) {
    StepTiming timing{step, stamps.front().resumedMs, stamps.back().gpuMs - stamps.front().gpuMs, flushMs};
    // Where the CPU waited for each stage, both times are already on its clock.
    const bool waited = stamps.back().gpuMs == stamps.back().resumedMs;
    const double toStep = (waited ? 0 : alignmentFor(stamps)) - timing.startMs;
    for (size_t index = 1; index < stamps.size(); ++index) {
        const Timestamp& from = stamps[index - 1];
        const Timestamp& to = stamps[index];
        timing.cpuMs += to.submittedMs - from.resumedMs;
        if (!runs.empty()) {
            StageTiming run = runs[index - 1];
            run.gpuMs = to.gpuMs - from.gpuMs;
            run.cpuMs = to.submittedMs - from.resumedMs;
            timing.slices.push_back({addRun(timing.stages, run), from.resumedMs - timing.startMs,
                                     to.submittedMs - timing.startMs, from.gpuMs + toStep,
                                     to.gpuMs + toStep});
        }
    }
    return timing;
}

} // namespace seafire

#include "core/profile/capture.h"

#include <functional>

namespace seafire {
namespace {

template <typename Figure>
Percentiles over(const std::vector<StepTiming>& steps, const Figure& figure) {
    std::vector<double> samples;
    samples.reserve(steps.size());
    for (const StepTiming& step : steps) {
        samples.push_back(std::invoke(figure, step));
    }
    return percentilesOf(std::move(samples));
}

} // namespace

int ProfileRun::dispatches() const {
    int count = 0;
    for (const StageFacts& stage : stages) {
        count += stage.dispatches;
    }
    return count;
}

Percentiles ProfileRun::whole(double StepTiming::*cost) const {
    return over(totals.empty() ? steps : totals, cost);
}

Percentiles ProfileRun::stageCost(size_t row, double StageTiming::*cost) const {
    return over(steps, [&](const StepTiming& step) { return step.stages.at(row).*cost; });
}

double ProfileRun::unaccountedMs(double StepTiming::*whole, double StageTiming::*part) const {
    double rest = over(steps, whole).median;
    for (size_t row = 0; row < stages.size(); ++row) {
        rest -= stageCost(row, part).median;
    }
    return rest;
}

double ProfileRun::timerOverheadMs() const {
    return (over(steps, &StepTiming::gpuMs).median - over(totals, &StepTiming::gpuMs).median) /
           static_cast<double>(stages.size());
}

} // namespace seafire

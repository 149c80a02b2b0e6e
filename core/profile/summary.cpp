#include "core/profile/summary.h"

#include <algorithm>
#include <functional>

namespace seafire {

double median(std::vector<double> values) {
    if (values.empty()) {
        return 0;
    }
    std::sort(values.begin(), values.end());
    return 0.5 * (values[(values.size() - 1) / 2] + values[values.size() / 2]);
}

StepTiming medianOf(std::span<const StepTiming> steps) {
    const auto over = [&](const auto& figure) {
        std::vector<double> values;
        for (const StepTiming& step : steps) {
            values.push_back(std::invoke(figure, step));
        }
        return median(std::move(values));
    };
    StepTiming typical = steps.empty() ? StepTiming() : steps.front();
    typical.gpuMs = over(&StepTiming::gpuMs);
    typical.cpuMs = over(&StepTiming::cpuMs);
    for (size_t row = 0; row < typical.stages.size(); ++row) {
        typical.stages[row].gpuMs = over([row](const StepTiming& step) { return step.stages.at(row).gpuMs; });
        typical.stages[row].cpuMs = over([row](const StepTiming& step) { return step.stages.at(row).cpuMs; });
    }
    return typical;
}

} // namespace seafire

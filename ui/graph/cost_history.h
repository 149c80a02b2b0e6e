#pragma once

#include "core/profile/timing.h"

#include <algorithm>
#include <deque>

namespace seafire {

/// The timings of the latest steps, all with the same stages in the same order.
class CostHistory {
public:
    static constexpr size_t capacity = 240;

    /// A reset or a change of stages starts the history afresh: costs from before are not comparable.
    /// Steps that were timed only as a whole are passed over.
    void add(const StepTiming& timing) {
        if (timing.stages.empty()) {
            return;
        }
        const auto sameStage = [](const StageTiming& a, const StageTiming& b) {
            return a.name == b.name && a.node == b.node;
        };
        if (!m_steps.empty()) {
            const StepTiming& last = m_steps.back();
            if (timing.step <= last.step ||
                !std::equal(last.stages.begin(), last.stages.end(), timing.stages.begin(),
                            timing.stages.end(), sameStage)) {
                clear();
            }
        }
        m_steps.push_back(timing);
        if (m_steps.size() > capacity) {
            m_steps.pop_front();
        }
    }

    void clear() { m_steps.clear(); }
    [[nodiscard]] const std::deque<StepTiming>& steps() const { return m_steps; }

    /// The value of `measure` below which lies `fraction` of the last `count` steps. There must be a step.
    template <typename Measure>
    [[nodiscard]] double quantile(double fraction, size_t count, const Measure& measure) const {
        std::vector<double> values(std::min(count, m_steps.size()));
        std::transform(m_steps.end() - static_cast<std::ptrdiff_t>(values.size()), m_steps.end(),
                       values.begin(), measure);
        const auto rank =
            values.begin() + static_cast<std::ptrdiff_t>(fraction * static_cast<double>(values.size() - 1));
        std::nth_element(values.begin(), rank, values.end());
        return *rank;
    }

private:
    std::deque<StepTiming> m_steps;
};

} // namespace seafire

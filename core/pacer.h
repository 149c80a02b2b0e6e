#pragma once

#include <algorithm>

namespace seafire {

/// Turns wall-clock time into whole steps, so that the display rate decides when steps run and never
/// what they compute.
class Pacer {
public:
    /// After a stall the effect carries on from where it was instead of racing to catch up.
    static constexpr double maxBacklogSeconds = 0.1;

    /// How many steps of `stepSeconds` are due, now that `elapsedSeconds` more have passed.
    int advance(double elapsedSeconds, double stepSeconds) {
        constexpr double roundingSlack = 1e-6;
        m_owedSeconds = std::min(m_owedSeconds + elapsedSeconds, std::max(maxBacklogSeconds, stepSeconds));
        const int steps = static_cast<int>(m_owedSeconds / stepSeconds + roundingSlack);
        m_owedSeconds -= steps * stepSeconds;
        return steps;
    }

    [[nodiscard]] double secondsUntilDue(double stepSeconds) const { return stepSeconds - m_owedSeconds; }

private:
    double m_owedSeconds = 0;
};

} // namespace seafire

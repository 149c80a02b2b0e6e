#pragma once

#include "ui/player/mailbox.h"

#include <chrono>

namespace seafire {

class Examiner;
class Take;

/// Measures the health of the liquid on the worker's thread, and takes it back to its first NaN or infinity.
class Sentry {
public:
    /// Steps have run.
    void stepped() { m_owed = Owed::Measurement; }
    /// An edit may have restarted the liquid.
    void edited() { m_owed = m_fault ? Owed::Check : m_owed; }
    /// The take has come to a step by a seek or a reset.
    void jumped(int64_t step);

    /// Call it with the GPU's queue empty. While `busy` it looks only a few times a second. True if it has
    /// found a new fault and moved the take to it.
    bool check(Take& take, Examiner& examiner, bool busy, Report& report);

    /// It stands until the take is before it again, or sound after it.
    [[nodiscard]] const std::optional<Diagnostic>& fault() const { return m_fault; }

private:
    using Clock = std::chrono::steady_clock;

    /// A residual needs the scratch of a step, so after a jump only finiteness is known.
    enum class Owed { Nothing, Check, Measurement };

    Owed m_owed = Owed::Nothing;
    Clock::time_point m_next;
    std::optional<Diagnostic> m_fault;
    int64_t m_faultStep = 0;
};

} // namespace seafire

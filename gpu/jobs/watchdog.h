#pragma once

#include "gpu/jobs/start.h"

namespace seafire {

/// Finds where a simulation that takes no mouse input first produced a NaN or an infinity.
class Watchdog {
public:
    /// Both must outlive it.
    Watchdog(const Effect& effect, const Device& device) : m_effect(effect), m_device(device) {}

    /// Reads the state back. If it is not finite, replays from the last state that was, and names the step,
    /// the stage and the node. The simulation is left as it is.
    Status check(Simulation& simulation);

private:
    [[nodiscard]] std::optional<Diagnostic> replay(Pipeline pipeline, int64_t lastStep) const;

    const Effect& m_effect;
    const Device& m_device;
    std::optional<Snapshot> m_lastGood;
};

} // namespace seafire

#pragma once

#include "gpu/jobs/start.h"

namespace seafire {

class Inspector;
class Transport;

/// Finds where a simulation first produced a NaN or an infinity. It reads the whole state back to do so.
class Watchdog {
public:
    /// A long run checks at least this often, which bounds how far a fault has to be replayed.
    static constexpr int64_t stepsPerCheck = 600;

    /// Both must outlive it.
    Watchdog(const Effect& effect, const Device& device) : m_effect(effect), m_device(device) {}

    /// For a simulation that takes no mouse input, which is left as it is. If its state is not finite, a copy
    /// replays from the last state that was, and the error names the step, the stage and the node.
    Status check(Simulation& simulation);

private:
    const Effect& m_effect;
    const Device& m_device;
    std::optional<Snapshot> m_lastGood;
};

/// For a simulation whose state is not finite: seeks to the step at which that began, stays there, and names
/// the stage and the node. `inspector` must hold the same preset.
Diagnostic findFirstFault(Simulation& simulation, Transport& transport, Inspector& inspector);

} // namespace seafire

#pragma once

#include "ui/player/mailbox.h"
#include "ui/player/unwired_code.h"

namespace seafire {

/// One version of a preset with its simulation and its past. It lives on the worker's thread.
class Take {
public:
    Take(SharedLibrary library, const Device& device) : m_simulation(std::move(library), device) {}
    Take(const Take&) = delete;
    Take& operator=(const Take&) = delete;
    ~Take() = default;

    /// On failure the last good Plan runs on. True if a solver has taken another's place, and so found a
    /// state that is not its own: the caller must then reset.
    [[nodiscard]] bool load(const Compiled& compiled, const ViewAids& aids);
    void setAids(const ViewAids& aids);
    /// Takes over the present of a version that would have computed the same, and so spares a replay.
    void carryOnFrom(Take& other);

    /// The last of this take's steps that has ended by the end of one of the leader's.
    [[nodiscard]] int64_t stepAt(const Take& leader, int64_t leaderStep) const;
    void copyStrokesFrom(const Take& leader);

    [[nodiscard]] bool loaded() const { return m_simulation.loaded(); }
    [[nodiscard]] int64_t step() const { return m_simulation.stepCount(); }
    [[nodiscard]] double stepSeconds() const { return m_simulation.plan().stepSeconds; }
    /// Why the last load failed, if it did.
    [[nodiscard]] const Diagnostics& problems() const { return m_problems; }
    [[nodiscard]] Outline outline() const;
    Simulation& simulation() { return m_simulation; }
    Transport& transport() { return m_transport; }

private:
    Simulation m_simulation;
    Transport m_transport{m_simulation};
    Preset m_stepped; ///< What runs, less the values that only change how it is shown.
    Diagnostics m_problems;
    UnwiredCode m_unwired;
};

} // namespace seafire

#pragma once

#include "gpu/simulation.h"

#include <chrono>
#include <set>

namespace seafire {

/// Draws the nodes' thumbnails in rounds, one at a time, in the gaps between steps.
class Thumbnailer {
public:
    using Clock = std::chrono::steady_clock;

    void want(const std::set<std::string>& nodes);
    /// The state or the Plan has changed.
    void outdate() { m_outdated = true; }

    /// When drawNext() has work, if any is owed.
    [[nodiscard]] std::optional<Clock::time_point> due() const;
    /// Adds at most one picture. While `playing`, it then rests for many times as long as that took.
    void drawNext(Simulation& simulation, bool playing, std::map<std::string, Picture>& pictures);

private:
    std::set<std::string> m_wanted;
    std::set<std::string> m_round; ///< Those that this round has yet to draw.
    bool m_outdated = false;
    Clock::time_point m_nextRound;
    Clock::time_point m_rested;
};

} // namespace seafire

#pragma once

#include <optional>

namespace seafire {

/// Compares simulated time with the wall clock, a second or so at a time.
class Speedometer {
public:
    /// Takes a reading of both clocks, in seconds. Simulated time that runs backwards is a reset.
    void read(double wall, double simulated) {
        constexpr double spanSeconds = 1.5;
        if (!m_start || simulated < m_start->simulated) {
            m_start = {wall, simulated};
        } else if (wall - m_start->wall >= spanSeconds) {
            m_speed = (simulated - m_start->simulated) / (wall - m_start->wall);
            m_start = {wall, simulated};
        }
    }

    /// 1 is real time, which is also the answer until a span has been measured.
    [[nodiscard]] double speed() const { return m_speed; }

private:
    struct Reading {
        double wall;
        double simulated;
    };

    std::optional<Reading> m_start;
    double m_speed = 1;
};

} // namespace seafire

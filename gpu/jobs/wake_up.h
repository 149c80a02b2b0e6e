#pragma once

#include "gpu/simulation.h"

#include <chrono>

namespace seafire {

/// Keeps the GPU busy for a while, and leaves the simulation reset with total timers on. A GPU that idled
/// while programs compiled has lowered its clock, and reads up to five times slower until it is roused.
inline void wakeUp(Simulation& simulation, const Device& device) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds busyTime(600);
    constexpr int stepsPerWait = 64;
    simulation.setTimers(Timers::Total);
    for (const Clock::time_point end = Clock::now() + busyTime; !device.software && Clock::now() < end;) {
        for (int step = 0; step < stepsPerWait && Clock::now() < end; ++step) {
            simulation.step();
        }
        simulation.takeTimings(true);
    }
    simulation.reset();
}

} // namespace seafire

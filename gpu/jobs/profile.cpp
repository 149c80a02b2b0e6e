#include "gpu/jobs/profile.h"

#include "core/profile/summary.h"
#include "gpu/jobs/watchdog.h"

#include <cmath>

namespace seafire {
namespace {

std::vector<StepTiming> timeSteps(Simulation& simulation, Timers timers, int count,
                                  const std::function<void()>& betweenBatches = {}) {
    // Batches keep the queue short, so the driver never makes a submission wait for room.
    const int batch = std::clamp(count / 10, 1, 40);
    std::vector<StepTiming> timings;
    simulation.setTimers(timers);
    for (int step = 1; step <= count; ++step) {
        simulation.step();
        if (step % batch == 0 || step == count) {
            const std::vector<StepTiming> finished = simulation.takeTimings(true);
            timings.insert(timings.end(), finished.begin(), finished.end());
            if (betweenBatches) {
                betweenBatches();
            }
        }
    }
    return timings;
}

} // namespace

std::optional<Divergence> measureDivergence(Simulation& simulation) {
    const std::optional<PressureProbe> probe = simulation.plan().pressureProbe;
    if (!probe) {
        return std::nullopt;
    }
    const Image before = simulation.readField(probe->before);
    const Image after = simulation.readField(probe->after);
    glm::dvec2 squares(0);
    double cells = 0;
    for (int y = 0; y < after.size.y; ++y) {
        for (int x = 0; x < after.size.x; ++x) {
            const glm::dvec2 pair(before.at(x, y), after.at(x, y));
            squares += pair * pair;
            cells += after.at(x, y, 1);
        }
    }
    cells = std::max(cells, 1.0);
    return Divergence{std::sqrt(squares.x / cells), std::sqrt(squares.y / cells)};
}

Result<Profile> profile(const Effect& effect, const Device& device, const ProfileJob& job) {
    Result<Simulation> simulation = start(effect, device, job.pipeline);
    if (!simulation) {
        return failure(simulation.error());
    }
    timeSteps(*simulation, Timers::Total, job.warmUpSteps);
    const Snapshot warm = simulation->snapshot();
    const StepTiming totals = medianOf(timeSteps(*simulation, Timers::Total, job.steps));
    const Status sound =
        Watchdog(effect, device).check(*simulation).and_then([&] { return simulation->restore(warm); });
    if (!sound) {
        return failure(sound.error());
    }

    const Plan& plan = simulation->plan();
    Profile result{plan.pipeline, static_cast<int>(plan.step.schedule().size()), plan.stepBytes()};
    std::vector<double> remaining;
    std::vector<double> residuals;
    result.steps = timeSteps(*simulation, Timers::Stages, job.steps, [&] {
        if (const std::optional<Divergence> divergence = measureDivergence(*simulation)) {
            remaining.push_back(divergence->rmsAfter);
            if (divergence->rmsBefore > 0) {
                residuals.push_back(divergence->rmsAfter / divergence->rmsBefore);
            }
        }
    });
    result.typical = medianOf(result.steps);
    result.typical.gpuMs = totals.gpuMs;
    result.typical.cpuMs = totals.cpuMs;
    result.divergenceRms = remaining.empty() ? std::nullopt : std::optional(median(remaining));
    result.residual = residuals.empty() ? std::nullopt : std::optional(median(residuals));
    return result;
}

} // namespace seafire

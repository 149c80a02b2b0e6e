#include "gpu/jobs/fit.h"

#include "core/preset/overrides.h"
#include "core/profile/comparison.h"
#include "core/profile/motion.h"
#include "core/solvers/particles/particles.h"
#include "gpu/jobs/compile.h"
#include "gpu/jobs/wake_up.h"

#include <cmath>
#include <span>

namespace seafire {
namespace {

Result<Motion> readMotion(Simulation& simulation) {
    if (const ShownParticles* shown = simulation.plan().particles.get()) {
        const ParticlesPort& port = shown->source;
        return motionOfParticles(simulation.readField(port.places), simulation.readField(port.velocities),
                                 port.tank.box, port.spacing);
    }
    return simulation.read("velocity").map([&](Image velocity) {
        return motionOfFlow(std::move(velocity), simulation.read("density").value_or(Image()));
    });
}

/// Runs a candidate from the start, notes its cost, and returns its motion at the end.
Result<Motion> run(Simulation& simulation, Effect effect, Candidate& candidate, const FitJob& job,
                   const Device& device, double done) {
    Status status = setValues(effect.preset, *effect.library, candidate.values)
                        .and_then([&] { return compileFor(effect, device, job.pipeline); })
                        .and_then([&](Plan plan) { return simulation.load(std::move(plan)); });
    if (status) {
        simulation.reset();
    }
    std::vector<double> costs;
    for (int step = 0; status && step < job.steps; ++step) {
        simulation.step();
        status = carryOn(job.progress, done);
    }
    for (const StepTiming& timing : simulation.takeTimings(true)) {
        costs.push_back(timing.gpuMs);
    }
    candidate.gpuMs = percentilesOf(costs).median;
    return status.and_then([&] { return readMotion(simulation); });
}

} // namespace

Result<std::vector<Candidate>> measureCandidates(const Effect& effect, const Device& device,
                                                 const FitJob& job) {
    Result<FitSearch> search = compileFor(effect, device, job.pipeline).and_then([&](const Plan&) {
        return planSearch(effect.preset, *effect.library, device.software);
    });
    // One simulation for all, so that they share the programs that they have in common.
    Simulation simulation(effect.library, device);
    simulation.setTimers(Timers::Total);
    const Result<Motion> converged = search.and_then(
        [&](FitSearch& found) { return run(simulation, effect, found.converged, job, device, 0); });
    if (!converged) {
        return failure(converged.error());
    }
    if (!velocityError(converged->velocity, converged->velocity)) {
        return failure(simulation.plan().particles
                           ? problem("fit.still-particles",
                                     "no particle moves after %1 steps, so there is no error to measure",
                                     job.steps)
                           : problem("fit.still",
                                     "the liquid is at rest after %1 steps, so there is no error to measure; "
                                     "stir it with a track",
                                     job.steps));
    }

    Candidate asAuthored;
    const Result<Motion> own = run(simulation, effect, asAuthored, job, device, 0);
    if (!own) {
        return failure(own.error());
    }

    std::vector<Candidate> measured;
    for (size_t index = 0; Candidate & candidate : search->candidates) {
        const double done = static_cast<double>(++index) / static_cast<double>(search->candidates.size() + 1);
        const Result<Motion> motion = run(simulation, effect, candidate, job, device, done);
        // A thin domain cannot take the coarsest grids.
        if (!motion && motion.error().front().id == "domain.thin") {
            continue;
        }
        if (!motion) {
            return failure(motion.error());
        }
        candidate.error = velocityError(motion->velocity, converged->velocity).value_or(untimed);
        candidate.drift = driftOf(*motion, *own);
        if (std::isfinite(candidate.error) && std::isfinite(candidate.gpuMs)) {
            measured.push_back(candidate);
        }
    }
    // The first runs were timed between compiles, on a drowsy GPU. Now that all is compiled, time them again.
    wakeUp(simulation, device);
    for (Candidate& candidate : device.software ? std::span<Candidate>() : std::span(measured)) {
        if (const Result<Motion> again = run(simulation, effect, candidate, job, device, 1); !again) {
            return failure(again.error());
        }
    }
    return measured;
}

} // namespace seafire

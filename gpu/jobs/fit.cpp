#include "gpu/jobs/fit.h"

#include "core/media/measure.h"
#include "core/preset/overrides.h"
#include "core/profile/comparison.h"
#include "gpu/jobs/wake_up.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <span>

namespace seafire {
namespace {

/// Runs a candidate from the start, notes its cost, and returns its velocity at the end.
Result<Image> run(Simulation& simulation, Effect effect, Candidate& candidate, const FitJob& job,
                  const Device& device, double done) {
    Status status = setValues(effect.preset, *effect.library, candidate.values)
                        .and_then([&] { return effect.compile(job.pipeline, 0, device.software); })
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
    return status.and_then([&] { return simulation.read("velocity"); });
}

/// As shares of the domain's longer side, so that grids of any size compare.
Spread dyeSpread(Simulation& simulation) {
    const Image dye = simulation.read("density").value_or(Image());
    const Spread cells = dye.samples.empty() ? Spread() : spreadOf(dye, 3);
    const double side = std::max({dye.size.x, dye.size.y, 1});
    return {cells.center / side, cells.deviation / side};
}

/// Zero if the preset's own run has no dye to go by.
double driftOf(const Spread& found, const Spread& own) {
    const double size = glm::length(own.deviation);
    const double drift =
        std::max(glm::distance(found.center, own.center), std::abs(glm::length(found.deviation) - size)) /
        size;
    return size > 0 ? drift : 0;
}

} // namespace

Result<std::vector<Candidate>> measureCandidates(const Effect& effect, const Device& device,
                                                 const FitJob& job) {
    Result<FitSearch> search = effect.compile(job.pipeline, 0, device.software).and_then([&](const Plan&) {
        return planSearch(effect.preset, *effect.library);
    });
    // One simulation for all, so that they share the programs that they have in common.
    Simulation simulation(effect.library, device);
    simulation.setTimers(Timers::Total);
    const Result<Image> converged = search.and_then(
        [&](FitSearch& found) { return run(simulation, effect, found.converged, job, device, 0); });
    if (!converged) {
        return failure(converged.error());
    }
    if (!velocityError(*converged, *converged)) {
        return failure(problem(
            "fit.still",
            "the liquid is at rest after %1 steps, so there is no error to measure; stir it with a track",
            job.steps));
    }

    Candidate asAuthored;
    if (const Result<Image> own = run(simulation, effect, asAuthored, job, device, 0); !own) {
        return failure(own.error());
    }
    const Spread ownSpread = dyeSpread(simulation);

    std::vector<Candidate> measured;
    for (size_t index = 0; Candidate & candidate : search->candidates) {
        const double done = static_cast<double>(++index) / static_cast<double>(search->candidates.size() + 1);
        const Result<Image> velocity = run(simulation, effect, candidate, job, device, done);
        // A thin domain cannot take the coarsest grids.
        if (!velocity && velocity.error().front().id != "domain.thin") {
            return failure(velocity.error());
        }
        candidate.error = velocityError(velocity.value_or(Image()), *converged).value_or(untimed);
        candidate.drift = driftOf(dyeSpread(simulation), ownSpread);
        if (std::isfinite(candidate.error) && std::isfinite(candidate.gpuMs)) {
            measured.push_back(candidate);
        }
    }
    // The first runs were timed between compiles, on a drowsy GPU. Now that all is compiled, time them again.
    wakeUp(simulation, device);
    for (Candidate& candidate : device.software ? std::span<Candidate>() : std::span(measured)) {
        if (const Result<Image> again = run(simulation, effect, candidate, job, device, 1); !again) {
            return failure(again.error());
        }
    }
    return measured;
}

} // namespace seafire

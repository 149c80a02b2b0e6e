#include "gpu/jobs/profile.h"

#include "core/media/measure.h"
#include "core/plan/view_passes.h"
#include "core/preset/validate.h"
#include "core/text.h"
#include "gpu/health.h"
#include "gpu/jobs/wake_up.h"
#include "gpu/jobs/watchdog.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace seafire {
namespace {

glm::ivec2 fitted(glm::ivec2 size, int longerSide) {
    return glm::max(size * longerSide / std::max(size.x, size.y), 1);
}

/// Particles have no flat composition.
std::string picturedBuffer(const Plan& plan) {
    return plan.particles ? "beauty" : "composite";
}

std::optional<double> medianOf(const std::vector<double>& samples) {
    const double median = percentilesOf(samples).median;
    return std::isnan(median) ? std::nullopt : std::optional(median);
}

Status drawInEachStep(Simulation& simulation, const std::vector<std::string>& buffers) {
    constexpr glm::ivec2 pictureSize(1920, 1080);
    Plan plan = simulation.plan();
    std::set<FieldId> wanted;
    for (const std::string& name : buffers) {
        const Buffer* buffer = findNamed(plan.buffers, name);
        if (buffer == nullptr) {
            return failure(unknownName("buffer", name, namesOf(plan.buffers)));
        }
        wanted.insert(buffer->raw);
    }
    for (const Pass& pass : viewPassesBehind(plan, wanted).passes) {
        for (const FieldId field : pass.writes) {
            if (Grid& grid = plan.fields[field].grid; !grid.picture.empty()) {
                grid = {pictureSize >> grid.halvings};
            }
        }
        plan.step.passes.push_back(pass);
    }
    return simulation.load(std::move(plan));
}

/// One variant on its way through the job.
class Contestant {
public:
    Contestant(const Variant& variant, const Device& device, Simulation simulation)
        : m_simulation(std::move(simulation)),
          m_watchdog(variant.effect, device), m_run{variant.label,
                                                    device.renderer,
                                                    device.software,
                                                    std::string(pipelineName(variant.pipeline)),
                                                    m_simulation.plan().stepBytes(),
                                                    describeStages(m_simulation.plan())} {}

    void warmUp(int steps) { time(Timers::Total, steps); }

    /// Early, since any two variants drift apart chaotically in the end.
    Status recordAccuracy() {
        constexpr int velocityCells = 64;
        constexpr int picturePixels = 200;
        const Image velocity = m_simulation.read("velocity").value_or(Image());
        m_run.velocity = velocity.samples.empty()
                             ? velocity
                             : firstChannels(resampled(velocity, fitted(velocity.size, velocityCells)), 2);
        const std::string buffer = picturedBuffer(m_simulation.plan());
        const glm::ivec2 size =
            fitted(m_simulation.naturalSize(buffer).value_or(glm::ivec2(1)), picturePixels);
        m_run.picture = m_simulation.readPicture(buffer, size).value_or(Picture());
        return m_watchdog.check(m_simulation);
    }

    Status takeTurn(int steps) {
        const std::shared_ptr<const Checkpoint> before = m_simulation.checkpoint();
        append(m_run.totals, time(Timers::Total, steps));
        // With no room for a checkpoint, the stages are timed on the steps that follow instead.
        Status status = before ? m_simulation.restore(*before) : Status();
        append(m_run.steps, time(Timers::Stages, steps));
        const Health health = measureHealth(m_simulation);
        m_divergences.push_back(health.divergenceAfter);
        if (const std::optional<double> residual = health.residual()) {
            m_residuals.push_back(*residual);
        }
        return health.finite ? status : m_watchdog.check(m_simulation);
    }

    ProfileRun finish() {
        m_run.divergenceRms = medianOf(m_divergences);
        m_run.residual = medianOf(m_residuals);
        return std::move(m_run);
    }

private:
    static void append(std::vector<StepTiming>& all, const std::vector<StepTiming>& more) {
        all.insert(all.end(), more.begin(), more.end());
    }

    std::vector<StepTiming> time(Timers timers, int steps) {
        m_simulation.setTimers(timers);
        for (int step = 0; step < steps; ++step) {
            m_simulation.step();
        }
        return m_simulation.takeTimings(true);
    }

    Simulation m_simulation;
    Watchdog m_watchdog;
    ProfileRun m_run;
    std::vector<double> m_divergences;
    std::vector<double> m_residuals;
};

} // namespace

Result<Capture> profile(const ProfileJob& job, const Device& device) {
    std::vector<Contestant> contestants;
    for (const Variant& variant : job.variants) {
        Result<Simulation> simulation = carryOn(job.progress, 0).and_then([&] {
            return start(variant.effect, device, variant.pipeline);
        });
        const Status ready =
            simulation ? drawInEachStep(*simulation, job.drawn) : failure(simulation.error());
        if (!ready) {
            return failure(ready.error());
        }
        // Compiling the picture's kernels later would let the GPU doze just before it is timed.
        if (job.pictured) {
            simulation->draw(picturedBuffer(simulation->plan()), glm::ivec2(1));
        }
        if (&variant == &job.variants.back()) {
            wakeUp(*simulation, device);
        }
        contestants.emplace_back(variant, device, std::move(*simulation));
    }

    // Short turns also keep the queue short, so the driver never makes a submission wait for room.
    const int turn = std::clamp(job.steps / 10, 1, device.software ? 4 : 40);
    Status status;
    const auto inTurns = [&](int first, int count, const std::function<Status(Contestant&, int)>& play) {
        for (int done = 0; status && done < count; done += turn) {
            for (size_t index = 0; status && index < contestants.size(); ++index) {
                // Each round starts one further on, so that nobody always follows the same rival.
                status =
                    carryOn(job.progress, static_cast<double>(first + done) / (job.warmUpSteps + job.steps))
                        .and_then([&] {
                            return play(contestants[(index + done / turn) % contestants.size()],
                                        std::min(turn, count - done));
                        });
            }
        }
    };
    inTurns(0, job.warmUpSteps, [](Contestant& contestant, int steps) {
        contestant.warmUp(steps);
        return Status();
    });
    inTurns(job.warmUpSteps, job.pictured ? 1 : 0,
            [](Contestant& contestant, int) { return contestant.recordAccuracy(); });
    inTurns(job.warmUpSteps, job.steps, &Contestant::takeTurn);

    return checkContext().and_then([&] { return status; }).map([&] {
        Capture capture;
        for (Contestant& contestant : contestants) {
            capture.push_back(contestant.finish());
        }
        return capture;
    });
}

} // namespace seafire

#include "gpu/jobs/bake.h"

#include "core/export/bake/loop.h"
#include "core/export/bake/passes.h"
#include "core/export/bake/sheets.h"
#include "core/export/bake/stills.h"
#include "core/export/bake/survey.h"
#include "core/export/bake/timing.h"
#include "core/media/measure.h"
#include "gpu/jobs/bake_run.h"
#include "gpu/jobs/compile.h"

#include <cmath>
#include <deque>
#include <future>
#include <thread>

namespace seafire {
namespace {

/// Runs tasks on other threads, and makes the caller wait while too many are under way. That bounds memory.
class Workers {
public:
    explicit Workers(size_t bytesPerTask) {
        constexpr size_t budget = 256 << 20;
        constexpr size_t mostThreads = 8;
        const size_t threads = std::min<size_t>(std::thread::hardware_concurrency(), mostThreads);
        m_limit = std::max<size_t>(std::min(threads, budget / bytesPerTask), 1);
    }

    /// Returns the failure of an earlier task, if one has failed.
    template <typename Task>
    Status start(Task task) {
        return waitUntil(m_limit - 1).map([&] {
            m_running.push_back(std::async(std::launch::async, std::move(task)));
        });
    }

    Status finish() { return waitUntil(0); }

private:
    Status waitUntil(size_t left) {
        Status status;
        for (; status && m_running.size() > left; m_running.pop_front()) {
            status = m_running.front().get();
        }
        return status;
    }

    size_t m_limit = 1;
    std::deque<std::future<Status>> m_running;
};

/// Runs the frames twice from one checkpoint: once to survey them, and once to write them.
class Baker {
public:
    Baker(const Effect& effect, const Device& device, Plan plan, BakeRecipe recipe, const Progress& progress)
        : m_plan(std::move(plan)), m_recipe(std::move(recipe)), m_loop(m_recipe),
          m_frames(m_recipe.flipbook.frames), m_blended(m_recipe.flipbook.blendedFrames),
          m_run(effect, device, progress,
                m_recipe.warmUpSteps + int64_t{2} * (m_frames + m_blended) * m_recipe.stride),
          m_simulation(m_run.simulation()) {}

    Result<Flipbook> run(OutputFolder& output) {
        Result<Flipbook> flipbook = load(m_recipe.flipbook.gutter)
                                        .and_then([&] { return m_run.warmUp(m_recipe.warmUpSteps); })
                                        .and_then([&] { return m_run.mark(m_start); })
                                        .and_then([&] { return survey(); });
        if (!flipbook) {
            return flipbook;
        }
        const std::string sidecar = m_recipe.job.names.snake + std::string(sidecarExtension);
        m_loop.setGutter(flipbook->gutter);
        return load(flipbook->gutter)
            .and_then([&] { return writeFrames(*flipbook, output); })
            .and_then([&] { return writeFlowFiles(m_recipe, m_meanFlow, *flipbook, output); })
            .and_then(
                [&] { return m_recipe.ramps ? writeRamps(m_recipe, m_plan, *flipbook, output) : Status(); })
            .and_then([&] { return output.write(m_recipe.job.folder + sidecar, formatSidecar(*flipbook)); })
            .map([&] { return *flipbook; });
    }

private:
    Status load(int gutter) {
        m_passes = addBakePasses(m_plan, m_recipe, gutter);
        return m_simulation.load(m_passes.plan);
    }

    /// The present frame. Finding its motion takes the simulation on to the next.
    Result<BakeFrame> capture() {
        BakeFrame frame;
        for (const auto& [name, field] : m_passes.frames) {
            frame[name] = m_simulation.readField(field);
            if (frame[name].samples.empty()) {
                return failure(problem("bake.draw", "the GPU cannot draw %1 at this size", name));
            }
        }
        return m_run.advance(m_recipe.stride).map([&] {
            if (m_passes.trail) {
                frame[motionSource] = m_simulation.readStored(*m_passes.trail);
            }
            return std::move(frame);
        });
    }

    Result<BakeFrame> captureAt(Bookmark& bookmark) {
        Result<BakeFrame> frame = m_simulation.restore(*bookmark).and_then([&] { return capture(); });
        const Status marked = frame ? m_run.mark(bookmark) : Status();
        return marked ? std::move(frame) : failure(marked.error());
    }

    Status refuseSpoilt(const BakeFrame& frame, int index) {
        for (const auto& [name, image] : frame) {
            if (!isFinite(image)) {
                return m_run.check().and_then([&, &source = name]() -> Status {
                    return failure(
                        problem("bake.spoilt", "%1 holds NaN or infinity in frame %2", source, index));
                });
            }
        }
        return {};
    }

    Status addToMeanFlow() {
        return m_simulation.read("velocity").map([&](const Image& velocity) {
            if (m_meanFlow.samples.empty()) {
                m_meanFlow = Image(velocity.size, velocity.channels);
            }
            for (size_t index = 0; index < velocity.samples.size(); ++index) {
                m_meanFlow.samples[index] += velocity.samples[index] / static_cast<float>(m_frames);
            }
        });
    }

    Result<Flipbook> survey() {
        Survey survey(m_recipe);
        Status status;
        for (int index = 0; status && index < m_frames + m_blended; ++index) {
            if (index == m_frames) {
                status = m_run.mark(m_sequel);
            } else if (index < m_frames && m_recipe.needsMeanFlow()) {
                status = addToMeanFlow();
            }
            status = status.and_then([&] { return capture(); }).and_then([&](const BakeFrame& frame) {
                survey.add(frame);
                m_loop.observe(index, frame);
                return refuseSpoilt(frame, index);
            });
        }
        return status.and_then([&] { return m_run.check(); }).and_then([&] {
            return survey.describe(m_plan);
        });
    }

    Status writeFrames(const Flipbook& flipbook, OutputFolder& output) {
        // A task holds up to three frames of four floats a texel.
        const size_t taskBytes =
            3 * sizeof(glm::vec4) * (m_recipe.sources.size() + 1) * flipbook.cellSize.x * flipbook.cellSize.y;
        SheetWriter writer(m_recipe, flipbook, output);
        Workers workers(taskBytes);
        Status status = m_simulation.restore(*m_start);
        for (int index = 0; status && index < m_frames; ++index) {
            // The two ends of a loop take turns, so that neither has to be kept.
            const bool blended = index < m_blended;
            Result<BakeFrame> sequel = blended ? captureAt(m_sequel) : BakeFrame();
            Result<BakeFrame> own = !sequel ? sequel : blended ? captureAt(m_start) : capture();
            if (!own) {
                return failure(own.error());
            }
            status = workers.start([&, index, own = std::move(*own), sequel = std::move(*sequel)]() mutable {
                return writer.add(index, m_loop.close(index, std::move(own), sequel));
            });
        }
        return status.and_then([&] { return workers.finish(); }).and_then([&] { return writer.finish(); });
    }

    Plan m_plan;
    BakeRecipe m_recipe;
    LoopCloser m_loop;
    int m_frames;
    int m_blended;
    BakeRun m_run;
    Simulation& m_simulation;

    BakePlan m_passes;
    Bookmark m_start;
    Bookmark m_sequel; ///< One loop after the start.
    Image m_meanFlow;
};

} // namespace

Result<Flipbook> bake(const Effect& effect, const Device& device, const BakeJob& job, OutputFolder& output,
                      const Progress& progress) {
    return compileFor(effect, device, job.pipeline).and_then([&](const Plan& plan) {
        return readBakeRecipe(effect, plan, job).and_then([&](BakeRecipe recipe) {
            return Baker(effect, device, plan, std::move(recipe), progress).run(output);
        });
    });
}

Result<Image> surfaceAfterWarmUp(const Effect& effect, const Device& device, Pipeline pipeline,
                                 const Progress& progress) {
    return compileFor(effect, device, pipeline).and_then([&](const Plan& plan) {
        const int64_t steps = readTiming(ExportSettings(effect), plan.stepSeconds).warmUpSteps;
        BakeRun run(effect, device, progress, steps);
        return run.simulation()
            .load(plan)
            .and_then([&] { return run.warmUp(steps); })
            .and_then([&] { return run.check(); })
            .map([&] { return run.simulation().readStored(plan.water->surface); });
    });
}

Result<uintmax_t> estimateBakeBytes(const Effect& effect, const BakeJob& job, bool software) {
    return effect.compile(Pipeline::Reference, 0, software)
        .and_then([&](const Plan& plan) { return readBakeRecipe(effect, plan, job); })
        .map([](const BakeRecipe& recipe) { return estimateBytes(recipe); });
}

} // namespace seafire

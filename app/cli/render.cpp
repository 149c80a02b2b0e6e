#include "gpu/jobs/render.h"
#include "app/cli/command.h"
#include "gpu/jobs/compile.h"

#include <cmath>

namespace seafire::cli {
namespace {

RenderJob jobFor(const RenderOptions& options, const Device& device, double stepSeconds) {
    RenderJob job{choosePipeline(options.pipeline, device), options.folder,
                  options.steps.value_or(std::llround(options.seconds / stepSeconds)), options.every};
    job.buffers = options.buffers.empty() ? job.buffers : options.buffers;
    job.format = options.format == "exr"   ? FileFormat::Exr
                 : options.format == "npy" ? FileFormat::Npy
                                           : FileFormat::Png;
    job.size = options.size;
    return job;
}

} // namespace

Outcome runRender(const RenderOptions& options) {
    const Result<Effect> effect = options.preset.open();
    const auto context = effect.and_then([](const Effect&) { return HeadlessContext::create(); });
    if (!context) {
        return failure(context.error());
    }
    const Device& device = (*context)->device();
    const Result<Plan> plan = compileFor(*effect, device, Pipeline::Reference);
    if (!plan) {
        return failure(plan.error());
    }
    // A software renderer's coarser grids may give cause for more.
    printWarnings(plan->warnings, options.preset.preset);
    const double stepSeconds = plan->stepSeconds;
    const RenderJob job = jobFor(options, device, stepSeconds);
    if (job.every > job.steps) {
        return failure(
            problem("usage", "--every %1 writes nothing in a run of %2 steps", job.every, job.steps));
    }

    return render(*effect, device, job).map([&](const std::vector<Path>& files) {
        Reply reply;
        reply.json = {{"renderer", device.renderer},
                      {"pipeline", pipelineName(job.pipeline)},
                      {"steps", job.steps},
                      {"time_s", static_cast<double>(job.steps) * stepSeconds},
                      {"files", Json::array()}};
        for (const Path& file : files) {
            reply.json["files"].push_back(file.string());
            reply.text += file.string() + "\n";
        }
        return reply;
    });
}

} // namespace seafire::cli

#include "gpu/jobs/profile.h"
#include "app/cli/command.h"
#include "core/profile/trace.h"

#include <fmt/core.h>

#include <iostream>

namespace seafire::cli {
namespace {

Json orNull(const std::optional<double>& number) {
    return number ? Json(*number) : Json();
}

Json jsonOf(const Profile& run) {
    Json stages = Json::array();
    for (const StageTiming& stage : run.typical.stages) {
        stages.push_back({{"name", stage.name},
                          {"node", stage.node},
                          {"dispatches", stage.dispatches},
                          {"gpu_ms", stage.gpuMs},
                          {"cpu_ms", stage.cpuMs}});
    }
    return {{"pipeline", pipelineName(run.pipeline)},
            {"dispatches", run.dispatches},
            {"gpu_ms", run.typical.gpuMs},
            {"cpu_ms", run.typical.cpuMs},
            {"memory_bytes", run.memoryBytes},
            {"residual", orNull(run.residual)},
            {"divergence_rms", orNull(run.divergenceRms)},
            {"stages", stages}};
}

std::string tableOf(const Profile& run) {
    constexpr double bytesPerMiB = 1024 * 1024;
    std::string text = fmt::format("\n{}: {:.1f} MiB", pipelineName(run.pipeline),
                                   static_cast<double>(run.memoryBytes) / bytesPerMiB);
    if (run.divergenceRms && run.residual) {
        text += fmt::format(", divergence {:.3g} /s, residual {:.3g}", *run.divergenceRms, *run.residual);
    }
    text += fmt::format("\n{:>10}{:>10}{:>12}  stage\n", "GPU ms", "CPU ms", "dispatches");
    std::vector<StageTiming> rows = run.typical.stages;
    rows.push_back(
        {"whole step, stage timers off", "", run.dispatches, run.typical.gpuMs, run.typical.cpuMs});
    for (const StageTiming& row : rows) {
        text += fmt::format("{:>10.4f}{:>10.4f}{:>12}  {}\n", row.gpuMs, row.cpuMs, row.dispatches, row.name);
    }
    return text;
}

} // namespace

Outcome runProfile(const ProfileOptions& options) {
    const Result<Effect> effect = options.preset.open();
    const auto context = effect.and_then([](const Effect&) { return HeadlessContext::create(); });
    if (!context) {
        return failure(context.error());
    }
    const Device& device = (*context)->device();

    Reply reply{device.renderer + (device.software ? " (software, timed by the wall clock)\n" : "\n")};
    reply.json = {{"renderer", device.renderer}, {"software", device.software}, {"runs", Json::array()}};
    std::vector<TracedRun> traced;
    for (const std::string& name :
         options.pipelines.empty() ? std::vector<std::string>{"auto"} : options.pipelines) {
        ProfileJob job{choosePipeline(name, device)};
        if (options.steps) {
            job = {job.pipeline, *options.steps / 5, *options.steps};
        }
        std::cerr << "Timing " << pipelineName(job.pipeline) << '\n';
        Result<Profile> run = profile(*effect, device, job);
        if (!run) {
            return failure(run.error());
        }
        reply.json["runs"].push_back(jsonOf(*run));
        reply.text += tableOf(*run);
        traced.push_back({std::string(pipelineName(job.pipeline)), std::move(run->steps)});
    }
    if (!options.trace.empty()) {
        const Status written = writeAtomically(options.trace, formatChromeTrace(device.renderer, traced));
        reply.errors = written ? Diagnostics() : written.error();
    }
    return reply;
}

} // namespace seafire::cli

#include "gpu/jobs/fit.h"
#include "app/cli/command.h"
#include "core/preset/letter_case.h"
#include "core/preset/overrides.h"
#include "core/preset/preset_file.h"
#include "core/profile/summary.h"

#include <fmt/core.h>

namespace seafire::cli {
namespace {

Json jsonOf(const Candidate& candidate) {
    Json values = Json::object();
    for (const auto& [name, value] : candidate.values) {
        values[name] = valueToJson(value);
    }
    return {{"label", candidate.label},
            {"gpu_ms", candidate.gpuMs},
            {"velocity_error", candidate.error},
            {"drift", candidate.drift},
            {"values", values}};
}

std::string lineOf(const Candidate& candidate, const std::string& tier = {}) {
    return fmt::format("{:<8}{:>10}{:>10.3f}  {}{}\n", tier, formatMs(candidate.gpuMs), candidate.error,
                       candidate.label,
                       candidate.keepsTheEffect() ? "" : " (changes the size or speed of the effect)");
}

/// Reads the file afresh, so that the settings and the track of the search are not saved with the tiers.
Status writeTiers(const Effect& effect, const std::vector<Candidate>& chosen, const Path& target) {
    return openPreset(effect.file, *effect.library).and_then([&](Preset preset) {
        storeTiers(preset, chosen);
        rebaseFiles(preset, *effect.library, effect.file.parent_path(), target.parent_path());
        return savePreset(preset, target);
    });
}

} // namespace

Outcome runFit(const FitOptions& options) {
    const Result<Effect> effect = options.preset.open();
    const auto context = effect.and_then([](const Effect&) { return HeadlessContext::create(); });
    const Result<std::vector<Candidate>> candidates =
        context.and_then([&](const std::unique_ptr<HeadlessContext>& current) {
            return measureCandidates(
                *effect, current->device(),
                {choosePipeline(options.pipeline, current->device()), options.steps, progressOnTerminal()});
        });
    if (!candidates) {
        return failure(candidates.error());
    }

    const Device& device = (*context)->device();
    Reply reply{fmt::format("{}{}\n{:>18}{:>10}\n", device.renderer,
                            device.software ? " (software, timed by the wall clock)" : "", "GPU ms", "error"),
                {{"renderer", device.renderer}, {"software", device.software}}};
    for (const Candidate& candidate : *candidates) {
        reply.json["candidates"].push_back(jsonOf(candidate));
        reply.text += lineOf(candidate);
    }
    const Status status =
        chooseTiers(*candidates, options.budgetMs).and_then([&](const std::vector<Candidate>& chosen) {
            reply.text += "\n";
            for (size_t index = 0; const char* tier : {"low", "medium", "high"}) {
                reply.json["tiers"][tier] = jsonOf(chosen[index]);
                reply.text += lineOf(chosen[index++], tier);
            }
            return options.out.empty() ? Status() : writeTiers(*effect, chosen, options.out);
        });
    reply.errors = status ? Diagnostics() : status.error();
    return reply;
}

} // namespace seafire::cli

#include "gpu/jobs/export.h"

#include "core/export/settings.h"
#include "core/preset/validate.h"

namespace seafire {
namespace {

Names namesOf(const Effect& effect, const ExportSettings& settings) {
    const std::string& title = settings.text("name").empty() ? effect.preset.name : settings.text("name");
    return Names::from(title.empty() ? effect.file.stem().string() : title);
}

/// Everything but the flipbook.
Result<Package> beginPackage(const Effect& effect, const Target& target) {
    const Result<Plan> plan = effect.compile(Pipeline::Reference);
    if (!plan) {
        return failure(plan.error());
    }
    const ExportSettings settings(effect);
    Package package{namesOf(effect, settings), surfaceOf(effect, *plan)};
    if (target.write != nullptr && !settings.flag("live") && !settings.flag("baked")) {
        return failure(problem("export.empty", "neither live nor baked is on, so there is nothing to export")
                           .on(settings.nodeId(), "live"));
    }
    if (target.write == nullptr || !settings.flag("live")) {
        return package;
    }
    return buildLiveEffect(effect, livePipeline(settings, target), settings.integer("detector_slots"))
        .map([&](LiveEffect live) {
            package.live = std::move(live);
            return std::move(package);
        });
}

} // namespace

bool needsDevice(const Effect& effect, const Target& target) {
    return target.write == nullptr || ExportSettings(effect).flag("baked");
}

Result<Exported> exportEffect(const Effect& effect, const Device* /*device*/, const ExportJob& job,
                              const Progress& progress) {
    const Result<const Target*> found = findTarget(job.target);
    Result<Package> package =
        found.and_then([&](const Target* target) { return beginPackage(effect, *target); });
    const auto output = package.and_then([&](const Package& begun) {
        return OutputFolder::open(job.folder, job.target + "-" + begun.names.snake);
    });
    if (!output) {
        return failure(output.error());
    }
    const Target& target = **found;
    const Status packed = target.write != nullptr ? target.write(*package, **output) : Status();
    return packed.and_then([&] { return carryOn(progress, 1); })
        .and_then([&] { return (*output)->commit(); })
        .map([&](Written written) {
            return Exported{std::move(written), package->flipbook,
                            job.folder / target.bakeFolder(package->names)};
        });
}

} // namespace seafire

#include "gpu/jobs/export.h"

#include "core/export/engine_plan.h"
#include "gpu/jobs/bake.h"

#include <cassert>

namespace seafire {
namespace {

Names namesOf(const Effect& effect, const ExportSettings& settings) {
    const std::string& title = settings.text("name").empty() ? effect.preset.name : settings.text("name");
    return Names::from(title.empty() ? effect.file.stem().string() : title);
}

BakeJob bakeJobFor(const Effect& effect, const Target& target, Pipeline pipeline) {
    const Names names = namesOf(effect, ExportSettings(effect));
    return {pipeline, names, target.conventions, target.bakeFolder(names), target.write != nullptr};
}

/// Checks the preset and its settings before any work is done.
Result<Plan> check(const Effect& effect, const Target& target) {
    Result<Plan> plan = effect.compile(Pipeline::Reference);
    if (!plan) {
        return plan;
    }
    const ExportSettings settings(effect);
    if (target.still && !plan->water) {
        return failure(problem("export.no-surface",
                               "the target \"%1\" holds a liquid's free surface, and this preset has none; "
                               "wire Waves or Shallow water to a Water view",
                               target.name)
                           .on(settings.nodeId(), "target"));
    }
    if (hasBakedLayer(settings, target) && !target.readsExr && settings.text("format") == "exr") {
        return failure(
            problem("export.no-exr", "the target \"%1\" cannot read EXR; choose a PNG format", target.name)
                .on(settings.nodeId(), "format"));
    }
    if (!hasLiveLayer(settings, target) && !needsDevice(effect, target)) {
        return failure(problem("export.empty", "neither live nor baked is on, so there is nothing to export")
                           .on(settings.nodeId(), "live"));
    }
    return plan;
}

/// A translated kernel is about as long as its source: it loses the unused functions and gains temporaries.
Result<uintmax_t> estimateLiveBytes(const Effect& effect, const Target& target) {
    constexpr uintmax_t runnerBytes = 50'000;
    constexpr uintmax_t tierBytes = 20'000;
    const ExportSettings settings(effect);
    return compileForEngine(effect, livePipeline(settings, target), settings.integer("detector_slots"))
        .map([&](const EnginePlan& engine) {
            uintmax_t bytes = runnerBytes + tierBytes * (1 + effect.preset.tiers.size());
            for (const std::string& source : std::set(engine.sources.begin(), engine.sources.end())) {
                bytes += source.size();
            }
            for (const Field& field : engine.plan.fields) {
                bytes += field.pixels ? field.bytes() * 4 / 3 : 0;
            }
            return bytes;
        });
}

/// As if every cell were wet.
uintmax_t estimateMeshBytes(const Plan& plan) {
    constexpr uintmax_t bytesPerCell = 120;
    const glm::ivec2 cells = plan.fields[plan.water->surface].grid.size;
    return bytesPerCell * cells.x * cells.y;
}

Result<Package> assemble(const Effect& effect, const Plan& plan, const Device* device, const Target& target,
                         Pipeline pipeline, OutputFolder& output, const Progress& progress) {
    const ExportSettings settings(effect);
    Package package{namesOf(effect, settings), surfaceOf(effect, plan)};
    if (hasLiveLayer(settings, target)) {
        Result<LiveEffect> live =
            buildLiveEffect(effect, livePipeline(settings, target), settings.integer("detector_slots"));
        if (!live) {
            return failure(live.error());
        }
        package.live = std::move(*live);
    }
    assert(device != nullptr || !needsDevice(effect, target));
    if (target.still) {
        return surfaceAfterWarmUp(effect, *device, pipeline, progress).map([&](Image moment) {
            package.moment = std::move(moment);
            return std::move(package);
        });
    }
    if (hasBakedLayer(settings, target)) {
        Result<Flipbook> flipbook =
            bake(effect, *device, bakeJobFor(effect, target, pipeline), output, progress);
        if (!flipbook) {
            return failure(flipbook.error());
        }
        package.flipbook = std::move(*flipbook);
    }
    return package;
}

} // namespace

bool needsDevice(const Effect& effect, const Target& target) {
    return target.still || hasBakedLayer(ExportSettings(effect), target);
}

Result<uintmax_t> estimateExportBytes(const Effect& effect, const Target& target) {
    const Result<uintmax_t> live = check(effect, target).and_then([&](const Plan& plan) {
        return target.still                                   ? estimateMeshBytes(plan)
               : hasLiveLayer(ExportSettings(effect), target) ? estimateLiveBytes(effect, target)
                                                              : 0;
    });
    const Result<uintmax_t> baked = live.and_then([&](uintmax_t) {
        return hasBakedLayer(ExportSettings(effect), target)
                   ? estimateBakeBytes(effect, bakeJobFor(effect, target, Pipeline::Reference))
                   : 0;
    });
    // Pages that open from disk hold a second copy of everything.
    return baked.map([&](uintmax_t bytes) { return (*live + bytes) * (target.drawsScene ? 2 : 1); });
}

Result<Exported> exportEffect(const Effect& effect, const Device* device, const ExportJob& job,
                              const Progress& progress) {
    const Result<const Target*> found = findTarget(job.target);
    const Result<Plan> plan = found.and_then([&](const Target* target) { return check(effect, *target); });
    const auto output = plan.and_then([&](const Plan&) {
        return OutputFolder::open(job.folder,
                                  job.target + "-" + namesOf(effect, ExportSettings(effect)).snake);
    });
    if (!output) {
        return failure(output.error());
    }
    const Target& target = **found;
    const Result<Package> package = assemble(effect, *plan, device, target, job.pipeline, **output, progress);
    return package
        .and_then([&](const Package& whole) {
            return target.write != nullptr ? target.write(whole, **output) : Status();
        })
        .and_then([&] { return carryOn(progress, 1); })
        .and_then([&] { return (*output)->commit(); })
        .map([&](Written written) {
            return Exported{std::move(written), package->flipbook,
                            job.folder / target.bakeFolder(package->names)};
        });
}

} // namespace seafire

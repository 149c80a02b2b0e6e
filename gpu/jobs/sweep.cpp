#include "gpu/jobs/sweep.h"

#include "core/media/image_file.h"
#include "core/sweep/contact_sheet.h"
#include "core/text.h"
#include "gpu/jobs/compile.h"
#include "gpu/jobs/export.h"

#include <fmt/core.h>

#include <cmath>

namespace seafire {
namespace {

Path sheetFile(const SweepJob& job) {
    return job.folder / "contact-sheet.png";
}

/// The device is left out, so that the machines of a farm need not be alike.
std::string keyOf(const SweepJob& job, const SweepVariant& variant) {
    const glm::ivec2 size = job.size.value_or(glm::ivec2(0));
    return variantKey(variant.effect,
                      fmt::format("{} {} {} {}x{} {} {}", job.steps ? 0 : job.seconds, job.steps.value_or(-1),
                                  job.buffer, size.x, size.y, job.target,
                                  variant.pipeline ? pipelineName(*variant.pipeline) : "auto"));
}

/// The picture comes first among the files.
Result<std::vector<Path>> make(const SweepJob& job, const SweepVariant& variant, const Device& device,
                               const Path& folder, const Progress& progress) {
    const Pipeline pipeline = variant.pipeline.value_or(device.bestPipeline());
    Result<std::vector<Path>> files =
        compileFor(variant.effect, device, pipeline).and_then([&](const Plan& plan) {
            return render(variant.effect, device,
                          {.pipeline = pipeline,
                           .folder = folder,
                           .steps = job.steps.value_or(std::llround(job.seconds / plan.stepSeconds)),
                           .buffers = {job.buffer},
                           .size = job.size});
        });
    if (!files || job.target.empty()) {
        return files;
    }
    return exportEffect(variant.effect, &device, {job.target, folder, pipeline}, progress)
        .map([&](const Exported& exported) {
            files->insert(files->end(), exported.written.files.begin(), exported.written.files.end());
            return *files;
        });
}

Status settle(const SweepJob& job, const SweepVariant& variant, const Device& device, VariantOutcome& outcome,
              const Progress& progress) {
    const std::string key = keyOf(job, variant);
    if (const auto earlier = VariantRecord::load(outcome.folder, key, true);
        earlier && earlier->error.empty()) {
        outcome = {outcome.folder, VariantState::Skipped, earlier->files};
        return {};
    }
    // From here until the record is saved, no shard draws a sheet, and this one will look again at its end.
    std::error_code ignored;
    VariantRecord::remove(outcome.folder);
    std::filesystem::remove(sheetFile(job), ignored);

    const Result<std::vector<Path>> files = make(job, variant, device, outcome.folder, progress);
    if (!files && files.error().front().id == "job.cancelled") {
        return failure(files.error());
    }
    outcome.state = files ? VariantState::Made : VariantState::Failed;
    outcome.files = files.value_or(std::vector<Path>());
    outcome.errors = files ? Diagnostics() : files.error();
    return makeFolder(outcome.folder).and_then([&] {
        return VariantRecord{key, variant.settings, outcome.files, describe(outcome.errors)}.save(
            outcome.folder);
    });
}

Result<Path> writeContactSheet(const SweepJob& job, const std::vector<VariantOutcome>& outcomes) {
    std::vector<SheetTile> tiles;
    for (size_t index = 0; index < outcomes.size(); ++index) {
        const SweepVariant& variant = job.variants[index];
        const auto record = VariantRecord::load(outcomes[index].folder, keyOf(job, variant), false);
        if (!record) {
            return Path();
        }
        SheetTile& tile =
            tiles.emplace_back(SheetTile{record->files.empty() ? Path() : record->files.front()});
        for (std::string label : variant.settings) {
            tile.labels.push_back(label.replace(label.find('='), 1, " = "));
        }
    }
    const Effect& effect = job.variants.front().effect;
    const std::string title = fmt::format(
        "{}: {} after {}", effect.preset.name.empty() ? effect.file.stem().string() : effect.preset.name,
        job.buffer, job.steps ? fmt::format("{} steps", *job.steps) : formatNumber(job.seconds) + " s");
    return drawContactSheet(title, tiles, job.columns)
        .and_then(encodePng)
        .and_then([&](const std::string& bytes) { return writeAtomically(sheetFile(job), bytes); })
        .map([&] { return sheetFile(job); });
}

} // namespace

Result<Swept> sweep(const SweepJob& job, const Device& device, const Progress& progress) {
    Swept swept;
    const auto count = static_cast<int>(job.variants.size());
    Status status = makeFolder(job.folder);
    for (int index = 0; status && index < count; ++index) {
        const SweepVariant& variant = job.variants[index];
        VariantOutcome& outcome =
            swept.variants.emplace_back(VariantOutcome{job.folder / variantFolderName(variant.settings)});
        if (index % job.shards == job.shard) {
            const Progress part = [&](double done) {
                return carryOn(progress, std::min((index - job.shard + done * job.shards) / count, 1.0))
                    .has_value();
            };
            status = carryOn(part, 0).and_then([&] { return settle(job, variant, device, outcome, part); });
        }
    }
    return status.map([&] {
        swept.contactSheet = writeContactSheet(job, swept.variants);
        return swept;
    });
}

} // namespace seafire

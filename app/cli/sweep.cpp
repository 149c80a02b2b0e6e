#include "gpu/jobs/sweep.h"
#include "app/cli/variations.h"
#include "core/export/package.h"
#include "core/preset/validate.h"
#include "core/text.h"
#include "gpu/jobs/export.h"

#include <fmt/core.h>

#include <cmath>
#include <set>

namespace seafire::cli {
namespace {

constexpr size_t mostVariants = 1024;

Status readShard(const std::string& text, SweepJob& job) {
    constexpr double mostShards = 1e6;
    const std::vector<std::string_view> parts = split(text, '/');
    const double shard = parts.size() == 2 ? parseNumber(parts[0]).value_or(0) : 0;
    const double shards = parts.size() == 2 ? parseNumber(parts[1]).value_or(0) : 0;
    if (shard < 1 || shard > shards || shards > mostShards || shard != std::floor(shard) ||
        shards != std::floor(shards)) {
        return failure(problem("usage", "--shard takes K/N with K from 1 to N, not %1", text));
    }
    job.shard = static_cast<int>(shard) - 1;
    job.shards = static_cast<int>(shards);
    return {};
}

Status refuseRepeats(const std::vector<Recipe>& recipes) {
    std::set<std::string> names;
    for (const std::string& setting : recipes.front().varied) {
        if (const std::string name = setting.substr(0, setting.find('=')); !names.insert(name).second) {
            return failure(problem("usage", "--vary names %1 twice", name));
        }
    }
    std::set<VariantSettings> seen;
    for (const Recipe& recipe : recipes) {
        if (!seen.insert(recipe.varied).second) {
            return failure(problem("usage", "--vary gives %1 twice", join(recipe.varied)));
        }
    }
    return {};
}

/// A row for each run through the last variation, where that makes a tidy table; otherwise about a square.
int columnsFor(const std::vector<Recipe>& recipes) {
    constexpr int mostAcross = 32;
    constexpr int mostInOneRow = 4;
    std::set<std::string> last;
    for (const Recipe& recipe : recipes) {
        last.insert(recipe.varied.back());
    }
    const auto count = static_cast<int>(recipes.size());
    const auto run = static_cast<int>(last.size());
    const bool table =
        run == count ? run <= mostInOneRow : run > 1 && std::max(run, count / run) <= mostAcross;
    return table ? run : static_cast<int>(std::ceil(std::sqrt(count)));
}

/// Whatever can be found wrong without running is, so that a sweep does not fail at its hundredth variant.
Status checkTask(const Effect& effect, const SweepJob& job) {
    return effect.compile(Pipeline::Reference).and_then([&](const Plan& plan) -> Status {
        if (findNamed(plan.buffers, job.buffer) == nullptr) {
            return failure(unknownName("buffer", job.buffer, namesOf(plan.buffers)));
        }
        return job.target.empty()
                   ? Status()
                   : estimateExportBytes(effect, **findTarget(job.target)).map([](uintmax_t) {});
    });
}

Result<SweepJob> jobFor(const SweepOptions& options) {
    SweepJob job{.folder = options.folder,
                 .seconds = options.seconds,
                 .steps = options.steps,
                 .buffer = options.buffer,
                 .size = options.size,
                 .target = options.target};
    const Result<std::vector<Recipe>> recipes = readShard(options.shard, job).and_then([&] {
        return combine({{options.preset, options.pipeline}}, options.variations, mostVariants);
    });
    const Result<SharedLibrary> library = recipes.and_then(refuseRepeats).and_then(openLibrary);
    if (!library) {
        return failure(library.error());
    }
    job.columns = columnsFor(*recipes);
    for (const Recipe& recipe : *recipes) {
        Result<Effect> effect = recipe.preset.open(*library);
        if (const Status sound =
                effect.and_then([&](const Effect& opened) { return checkTask(opened, job); });
            !sound) {
            return failure(sound.error());
        }
        job.variants.push_back({recipe.varied, std::move(*effect), parsePipeline(recipe.pipeline)});
    }
    return job;
}

Reply replyFor(const SweepJob& job, const Device& device, const Swept& swept) {
    constexpr std::array<std::string_view, 4> stateNames = {"made", "skipped", "failed", "elsewhere"};
    Reply reply;
    reply.json = {{"renderer", device.renderer}, {"variants", Json::array()}, {"contact_sheet", nullptr}};
    for (size_t index = 0; const VariantOutcome& outcome : swept.variants) {
        const std::string_view state = stateNames.at(static_cast<size_t>(outcome.state));
        Json entry = {{"settings", Json::object()},
                      {"folder", outcome.folder.string()},
                      {"state", state},
                      {"files", Json::array()}};
        for (const std::string& setting : job.variants[index++].settings) {
            entry["settings"][setting.substr(0, setting.find('='))] = setting.substr(setting.find('=') + 1);
        }
        for (const Path& file : outcome.files) {
            entry["files"].push_back(file.string());
        }
        reply.json["variants"].push_back(entry);
        if (outcome.state != VariantState::Elsewhere) {
            reply.text += fmt::format("{:8} {}\n", state, outcome.folder.string());
        }
        for (Diagnostic error : outcome.errors) {
            error.file = outcome.folder.string();
            reply.errors.push_back(error);
        }
    }
    if (!swept.contactSheet) {
        reply.errors.push_back(swept.contactSheet.error().front());
    } else if (swept.contactSheet->empty()) {
        reply.text += "The last shard to finish draws the contact sheet.\n";
    } else {
        reply.json["contact_sheet"] = swept.contactSheet->string();
        reply.text += swept.contactSheet->string() + "\n";
    }
    return reply;
}

} // namespace

Outcome runSweep(const SweepOptions& options) {
    const Result<SweepJob> job = jobFor(options);
    const auto context = job.and_then([](const SweepJob&) { return HeadlessContext::create(); });
    if (!context) {
        return failure(context.error());
    }
    const Device& device = (*context)->device();
    return sweep(*job, device, progressOnTerminal()).map([&](const Swept& swept) {
        return replyFor(*job, device, swept);
    });
}

} // namespace seafire::cli

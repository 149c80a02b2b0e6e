#include "gpu/jobs/profile.h"
#include "app/cli/profile_text.h"
#include "app/cli/variations.h"
#include "core/profile/reports.h"
#include "core/text.h"

namespace seafire::cli {
namespace {

constexpr size_t mostVariants = 32;

std::string labelOf(const Recipe& recipe, const Effect& effect) {
    std::vector<std::string> words = recipe.preset.replacements;
    words.insert(words.begin(),
                 effect.preset.name.empty() ? effect.file.stem().string() : effect.preset.name);
    words.insert(words.end(), recipe.varied.begin(), recipe.varied.end());
    return join(words);
}

Result<Capture> measure(const std::vector<Recipe>& recipes, const MeasureOptions& options) {
    ProfileJob job{.drawn = options.drawn, .progress = progressOnTerminal()};
    if (const std::optional<int> steps = options.steps) {
        job.warmUpSteps = *steps / 5;
        job.steps = *steps;
    }
    for (const Recipe& recipe : recipes) {
        const Result<Effect> effect = recipe.preset.open();
        if (!effect) {
            return failure(effect.error());
        }
        job.variants.push_back({labelOf(recipe, *effect), *effect});
    }
    return HeadlessContext::create().and_then([&](const std::unique_ptr<HeadlessContext>& context) {
        for (size_t index = 0; index < recipes.size(); ++index) {
            job.variants[index].pipeline = choosePipeline(recipes[index].pipeline, context->device());
        }
        return profile(job, context->device());
    });
}

/// Writes the files that were asked for and holds each run to the budget.
Reply conclude(const Capture& capture, const MeasureOptions& options, Reply reply) {
    using Formatter = std::string (*)(const Capture&);
    for (const auto& [file, format] :
         std::vector<std::pair<std::string, Formatter>>{{options.save, formatCapture},
                                                        {options.trace, formatChromeTrace},
                                                        {options.csv, formatCsvReport},
                                                        {options.html, formatHtmlReport}}) {
        if (const Status written = file.empty() ? Status() : writeAtomically(file, format(capture));
            !written) {
            reply.errors.push_back(written.error().front());
        }
    }
    for (const ProfileRun& run : capture) {
        // A time that could not be measured does not pass.
        if (const double ms = run.whole(&StepTiming::gpuMs).median;
            options.budgetMs && !(ms <= *options.budgetMs)) {
            reply.errors.push_back(problem("profile.budget", "%1 takes %2 ms on %3, over the budget of %4 ms",
                                           run.label, formatMs(ms), run.device, *options.budgetMs));
        }
    }
    return reply;
}

} // namespace

Outcome runProfile(const ProfileOptions& options) {
    const std::vector<Recipe> recipe = {
        {options.preset, options.pipelines.empty() ? "auto" : options.pipelines.front()}};
    std::vector<std::string> variations;
    if (!options.solvers.empty()) {
        variations.push_back("solver=" + join(options.solvers, ","));
    }
    if (options.pipelines.size() > 1) {
        variations.push_back("pipeline=" + join(options.pipelines, ","));
    }
    return combine(recipe, variations, mostVariants)
        .and_then([&](const std::vector<Recipe>& recipes) { return measure(recipes, options.measure); })
        .map([&](const Capture& capture) {
            return conclude(capture, options.measure, describeRuns(capture));
        });
}

Outcome runCompare(const CompareOptions& options) {
    Capture capture;
    std::vector<Recipe> presets;
    for (const std::string& source : options.sources) {
        if (!source.ends_with(captureExtension)) {
            presets.push_back({options.preset, options.pipeline});
            presets.back().preset.preset = source;
            continue;
        }
        const Result<Capture> loaded = loadCapture(source);
        if (!loaded) {
            return failure(loaded.error());
        }
        capture.insert(capture.end(), loaded->begin(), loaded->end());
    }
    const Result<Capture> fresh =
        combine(presets, options.variations, mostVariants).and_then([&](const std::vector<Recipe>& recipes) {
            return recipes.empty() ? Capture() : measure(recipes, options.measure);
        });
    return fresh.map([&](const Capture& runs) {
        capture.insert(capture.end(), runs.begin(), runs.end());
        return conclude(capture, options.measure, describeComparison(capture));
    });
}

} // namespace seafire::cli

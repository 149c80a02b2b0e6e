#pragma once

#include "core/json.h"
#include "core/preset/effect.h"
#include "gpu/headless_context.h"
#include "gpu/jobs/progress.h"

namespace seafire::cli {

enum class ExitCode { Done = 0, Failed = 1, BadUsage = 2, NoOpenGl = 3 };

/// What a command has to say, for a person and for a script.
struct Reply {
    std::string text;
    Json json = Json::object();
    Diagnostics errors;   ///< A reply may hold results as well.
    bool printed = false; ///< The command wrote to standard output as it went.
};

using Outcome = Result<Reply>;

/// What the commands that run a preset share.
struct PresetOptions {
    std::string preset;
    std::vector<std::string> settings;
    std::optional<double> seed;
    std::string track;
    std::vector<std::string> audio;
    std::string tier;
    std::vector<std::string> replacements;
    std::string solver; ///< The type for the solver that is shown, unless a control has this name.

    [[nodiscard]] Result<Effect> open() const;
    [[nodiscard]] Result<Effect> open(const SharedLibrary& library) const;
};

/// To standard error, each once in a run.
void printWarnings(const Diagnostics& warnings, const std::string& preset);

struct RenderOptions {
    PresetOptions preset;
    std::string pipeline = "auto";
    std::string folder;
    std::optional<int64_t> steps;
    double seconds = 5;
    int64_t every = 0;
    std::vector<std::string> buffers;
    std::string format = "png";
    std::optional<glm::ivec2> size;
};

/// What `profile` and `compare` share. A file whose name is empty is not written.
struct MeasureOptions {
    std::vector<std::string> drawn;
    std::optional<int> steps;
    std::optional<double> budgetMs;
    std::string save;
    std::string trace;
    std::string csv;
    std::string html;
};

struct ProfileOptions {
    PresetOptions preset;
    std::vector<std::string> pipelines;
    std::vector<std::string> solvers;
    MeasureOptions measure;
};

struct CompareOptions {
    std::vector<std::string> sources; ///< Presets and captures.
    PresetOptions preset;             ///< Applies to each of the presets.
    std::string pipeline = "auto";
    std::vector<std::string> variations;
    MeasureOptions measure;
};

struct BenchmarkOptions {
    std::string cases; ///< Empty for the shipped file.
    std::vector<std::string> only;
    std::optional<int> steps;
    bool list = false;
    std::vector<std::string> saved; ///< Results to show in place of a run.
    std::string plot;
    bool json = false;
};

struct FitOptions {
    PresetOptions preset;
    std::string pipeline = "auto";
    double budgetMs = 0;
    int steps = 30;
    std::string out;
};

struct ExportOptions {
    PresetOptions preset;
    std::string pipeline = "auto";
    std::string target;
    std::string folder;
};

struct SweepOptions {
    PresetOptions preset;
    std::string pipeline = "auto";
    std::vector<std::string> variations;
    std::string folder;
    std::string shard = "1/1";
    std::optional<int64_t> steps;
    double seconds = 5;
    std::string buffer = "beauty";
    std::optional<glm::ivec2> size;
    std::string target;
};

struct SelftestOptions {
    std::string pipeline = "auto";
    std::vector<std::string> only;
    bool lengthy = false;
};

Outcome runRender(const RenderOptions& options);
Outcome runProfile(const ProfileOptions& options);
Outcome runCompare(const CompareOptions& options);
Outcome runBenchmark(const BenchmarkOptions& options);
Outcome runFit(const FitOptions& options);
Outcome runExport(const ExportOptions& options);
Outcome runSweep(const SweepOptions& options);
Outcome runValidate(const std::vector<std::string>& presets);
Outcome runInspect(const std::string& file);
Outcome runNodes(bool markdown);
/// `chosen` is an id or a page, or empty for the whole table.
Outcome runLiquids(const std::string& chosen);
Outcome runPresets();
Outcome runSelftest(const SelftestOptions& options);

/// Also warns of users' nodes that could not be loaded.
Result<SharedLibrary> openLibrary();

/// Shows a percentage on standard error, if that is a terminal.
Progress progressOnTerminal();

/// "auto" or a pipeline's name.
Pipeline choosePipeline(const std::string& name, const Device& device);

/// Prints an outcome, as one JSON object if asked, with errors on standard error.
ExitCode deliver(const Outcome& outcome, bool json);

Json toJson(const Diagnostics& diagnostics);

} // namespace seafire::cli

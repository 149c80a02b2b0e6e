#include "app/cli/command.h"
#include "core/export/package.h"
#include "core/text.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace seafire::cli {
namespace {

using Action = std::function<Outcome()>;

constexpr int64_t mostSteps = 100'000'000;
constexpr int mostTimedSteps = 100'000;
const std::vector<std::string> pipelineChoices = {"auto", "tuned", "reference", "fragment"};

glm::ivec2 parseSize(const std::string& text) {
    constexpr int longestSide = 8192;
    const std::string lowered = lowerCase(text);
    const std::vector<std::string_view> sides = split(lowered, 'x');
    glm::ivec2 size(0);
    for (int axis = 0; axis < 2; ++axis) {
        const double side = sides.size() == 2 ? parseNumber(sides[axis]).value_or(0) : 0;
        if (side < 1 || side > longestSide || side != std::floor(side)) {
            throw CLI::ValidationError("--size", "expected WIDTHxHEIGHT, each from 1 to 8192, not " + text);
        }
        size[axis] = static_cast<int>(side);
    }
    return size;
}

/// Each use takes one value, so that the option never swallows the preset's name after it.
CLI::Option* addRepeatable(CLI::App& command, const std::string& name, std::vector<std::string>& values,
                           const std::string& help) {
    return command.add_option(name, values, help + "; repeatable")->allow_extra_args(false);
}

void addSettings(CLI::App& command, PresetOptions& options) {
    addRepeatable(command, "--replace", options.replacements, "Gives a node another type that fits its wires")
        ->type_name("NODE=TYPE");
    command.add_option("--tier", options.tier, "Uses one of the preset's quality tiers")->type_name("NAME");
    addRepeatable(command, "--set", options.settings, "Sets a control or a node.parameter")
        ->type_name("NAME=VALUE");
    command.add_option("--seed", options.seed, "Changes every random pattern")->type_name("N");
    command
        .add_option("--track", options.track, "Replaces the detectors with rows of time, id, x, y and depth")
        ->type_name("CSV");
    addRepeatable(command, "--audio", options.audio,
                  "Plays a recording into every Audio node, after any given before")
        ->type_name("FILE");
}

void addPresetOptions(CLI::App& command, PresetOptions& options) {
    command.add_option("preset", options.preset, "A .seafire file, or the name of a shipped preset")
        ->required();
    addSettings(command, options);
}

void addPipeline(CLI::App& command, std::string& pipeline) {
    command.add_option("--pipeline", pipeline, "How to run the passes")
        ->check(CLI::IsMember(pipelineChoices));
}

void addMeasureOptions(CLI::App& command, MeasureOptions& options) {
    addRepeatable(command, "--draw", options.drawn,
                  "A buffer whose drawing is timed with each step; beauty at 1080p");
    command
        .add_option("--steps", options.steps,
                    "Steps to time, after a fifth as many to warm up; 600 by default")
        ->check(CLI::Range(1, mostTimedSteps));
    command.add_option("--budget-ms", options.budgetMs, "Fails if a step takes the GPU longer")
        ->check(CLI::PositiveNumber)
        ->type_name("MS");
    command
        .add_option("--save", options.save,
                    "Writes a capture, which compare reads if its name ends in .seafire-capture")
        ->type_name("FILE");
    command.add_option("--trace", options.trace, "Writes a Chrome trace")->type_name("FILE");
    command.add_option("--csv", options.csv, "Writes a table of stages")->type_name("FILE");
    command.add_option("--html", options.html, "Writes a report with plots")->type_name("FILE");
}

void addDuration(CLI::App& command, std::optional<int64_t>& steps, double& seconds) {
    CLI::Option* counted = command.add_option("--steps", steps, "How many steps to run")
                               ->check(CLI::Range(int64_t{0}, mostSteps));
    command.add_option("--seconds", seconds, "How long to run")
        ->capture_default_str()
        ->excludes(counted)
        ->check(CLI::Range(0.0, 1e6));
}

void addSize(CLI::App& command, std::optional<glm::ivec2>& size) {
    command
        .add_option_function<std::string>(
            "--size", [&size](const std::string& text) { size = parseSize(text); },
            "The size of pictures; beauty is 1280x720 by default")
        ->type_name("WxH");
}

CLI::Option* addVariations(CLI::App& command, std::vector<std::string>& variations) {
    return addRepeatable(command, "--vary", variations,
                         "Runs each value of a control, a node.parameter, seed, pipeline, solver or tier")
        ->type_name("NAME=A,B,C");
}

Action addRender(CLI::App& command) {
    auto options = std::make_shared<RenderOptions>();
    addPresetOptions(command, options->preset);
    command.add_option("--out", options->folder, "The folder to write into")->required()->type_name("DIR");
    addDuration(command, options->steps, options->seconds);
    command.add_option("--every", options->every, "Writes every K-th step, not only the last")
        ->check(CLI::Range(int64_t{1}, mostSteps));
    addRepeatable(command, "--buffer", options->buffers, "What to write instead of beauty")
        ->type_name("NAME");
    command.add_option("--format", options->format, "PNG is the picture; EXR and NPY hold raw values")
        ->check(CLI::IsMember({"png", "exr", "npy"}));
    addSize(command, options->size);
    addPipeline(command, options->pipeline);
    return [options] {
        return std::isnan(options->seconds) ? failure(problem("usage", "--seconds is not a number"))
                                            : runRender(*options);
    };
}

Action addProfile(CLI::App& command) {
    auto options = std::make_shared<ProfileOptions>();
    addPresetOptions(command, options->preset);
    addRepeatable(command, "--pipeline", options->pipelines, "A pipeline to time")
        ->check(CLI::IsMember(pipelineChoices));
    addRepeatable(command, "--solver", options->solvers,
                  "A type of solver to time in place of the preset's own")
        ->type_name("TYPE");
    addMeasureOptions(command, options->measure);
    return [options] { return runProfile(*options); };
}

Action addCompare(CLI::App& command) {
    auto options = std::make_shared<CompareOptions>();
    command.add_option("sources", options->sources, "Presets, and saved captures")->required();
    addVariations(command, options->variations);
    addSettings(command, options->preset);
    addPipeline(command, options->pipeline);
    addMeasureOptions(command, options->measure);
    return [options] { return runCompare(*options); };
}

Action addBenchmark(CLI::App& command) {
    auto options = std::make_shared<BenchmarkOptions>();
    CLI::Option* only =
        addRepeatable(command, "--only", options->only, "Runs the cases whose names contain this")
            ->type_name("TEXT");
    CLI::Option* list = command.add_flag("--list", options->list, "Names the cases without running them");
    CLI::Option* steps = command.add_option("--steps", options->steps, "Steps to time in each case")
                             ->check(CLI::Range(1, mostTimedSteps));
    CLI::Option* cases =
        command.add_option("--cases", options->cases, "A file of cases to run in place of the shipped ones")
            ->type_name("FILE");
    command.add_option("--plot", options->plot, "Draws cost against size, as SVG")
        ->type_name("FILE")
        ->excludes(list);
    addRepeatable(command, "--from", options->saved, "Reads what --json printed, in place of a run")
        ->type_name("FILE")
        ->excludes(only, list, steps, cases);
    return [options, &command] {
        options->json = command.count("--json") > 0;
        return runBenchmark(*options);
    };
}

Action addFit(CLI::App& command) {
    auto options = std::make_shared<FitOptions>();
    addPresetOptions(command, options->preset);
    command.add_option("--budget-ms", options->budgetMs, "The GPU time that a step may take")
        ->required()
        ->check(CLI::PositiveNumber)
        ->type_name("MS");
    command.add_option("--steps", options->steps, "How long each candidate runs")
        ->capture_default_str()
        ->check(CLI::Range(1, mostTimedSteps));
    command
        .add_option("--out", options->out, "Saves the preset with the chosen tiers; it may be the same file")
        ->type_name("FILE");
    addPipeline(command, options->pipeline);
    return [options] { return runFit(*options); };
}

Action addExport(CLI::App& command) {
    auto options = std::make_shared<ExportOptions>();
    addPresetOptions(command, options->preset);
    command.add_option("--target", options->target, "What to write")
        ->required()
        ->check(CLI::IsMember(targetNames()));
    command.add_option("--out", options->folder, "The folder to write into")->required()->type_name("DIR");
    addPipeline(command, options->pipeline);
    return [options] { return runExport(*options); };
}

Action addSweep(CLI::App& command) {
    auto options = std::make_shared<SweepOptions>();
    addPresetOptions(command, options->preset);
    addVariations(command, options->variations)->required();
    command.add_option("--out", options->folder, "Gets a folder for each variant")
        ->required()
        ->type_name("DIR");
    command.add_option("--shard", options->shard, "Makes only every N-th variant, from the K-th on")
        ->type_name("K/N");
    addDuration(command, options->steps, options->seconds);
    command.add_option("--buffer", options->buffer, "What to picture instead of beauty")->type_name("NAME");
    addSize(command, options->size);
    command.add_option("--target", options->target, "Also exports each variant")
        ->check(CLI::IsMember(targetNames()));
    addPipeline(command, options->pipeline);
    return [options] {
        return std::isnan(options->seconds) ? failure(problem("usage", "--seconds is not a number"))
                                            : runSweep(*options);
    };
}

Action addValidate(CLI::App& command) {
    auto presets = std::make_shared<std::vector<std::string>>();
    command.add_option("presets", *presets, "Files, or names of shipped presets")->required();
    return [presets] { return runValidate(*presets); };
}

Action addInspect(CLI::App& command) {
    auto file = std::make_shared<std::string>();
    command
        .add_option("file", *file, "A mesh, a recording, an image, a track or a RefractiveIndex.INFO page")
        ->required();
    return [file] { return runInspect(*file); };
}

Action addNodes(CLI::App& command) {
    auto markdown = std::make_shared<bool>();
    command.add_flag("--markdown", *markdown, "Prints a reference page");
    return [markdown] { return runNodes(*markdown); };
}

Action addLiquids(CLI::App& command) {
    auto chosen = std::make_shared<std::string>();
    command.add_option("liquid", *chosen, "A liquid's id, or a RefractiveIndex.INFO page");
    return [chosen] { return runLiquids(*chosen); };
}

Action addSelftest(CLI::App& command) {
    auto options = std::make_shared<SelftestOptions>();
    addRepeatable(command, "--only", options->only, "Runs the checks whose names start so")
        ->type_name("NAME");
    command.add_flag("--long", options->lengthy,
                     "Includes the checks that take minutes on a software renderer");
    addPipeline(command, options->pipeline);
    return [options] { return runSelftest(*options); };
}

ExitCode run(int argc, char** argv) {
    CLI::App app("Renders, times and checks Seafire presets without a display.", "seafire-cli");
    app.set_version_flag("--version", "seafire-cli " SEAFIRE_VERSION);
    app.require_subcommand(0, 1);
    app.footer("Exit codes: 0 done, 1 bad input or a failed run, 2 bad usage, 3 no usable OpenGL.");

    std::map<const CLI::App*, Action> actions;
    const auto add = [&](const char* name, const char* help, const std::function<Action(CLI::App&)>& define) {
        CLI::App* command = app.add_subcommand(name, help);
        actions[command] = define(*command);
        command->add_flag("--json")->description("Prints one JSON object");
    };
    add("render", "Writes a preset's pictures or raw buffers", addRender);
    add("profile", "Times each stage of a preset", addProfile);
    add("compare", "Times variants in turns, and sets them side by side", addCompare);
    add("benchmark", "Times the standard cases, and holds each to its target", addBenchmark);
    add("fit", "Finds low, medium and high quality tiers within a GPU budget", addFit);
    add("export", "Writes a flipbook, or a package for an engine", addExport);
    add("sweep", "Renders or exports variants of a preset, with a contact sheet", addSweep);
    add("validate", "Checks presets without running them", addValidate);
    add("inspect", "Says what Seafire reads in a file", addInspect);
    add("nodes", "Lists the nodes and their parameters", addNodes);
    add("liquids", "Lists the liquids, or prints one's sheet for a material", addLiquids);
    add("presets", "Lists the shipped presets", [](CLI::App&) { return runPresets; });
    add("selftest", "Runs the physics and pipeline checks on this machine's GPU", addSelftest);

    // Read apart from the parser, so that a script gets its JSON object for bad usage too.
    const bool json = std::count(argv + 1, argv + argc, std::string_view("--json")) > 0;
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return ExitCode::Done;
    } catch (const CLI::ParseError& error) {
        return deliver(failure(problem("usage", "%1 (see --help)", error.what())), json);
    }
    if (app.get_subcommands().empty()) {
        std::cerr << app.help();
        return deliver(failure(problem("usage", "name a command")), json);
    }
    return deliver(actions.at(app.get_subcommands().front())(), json);
}

} // namespace
} // namespace seafire::cli

int main(int argc, char** argv) {
    using seafire::cli::ExitCode;
    try {
        return static_cast<int>(seafire::cli::run(argc, argv));
    } catch (const std::bad_alloc&) {
        std::cerr << "seafire-cli: the computer has run out of memory\n";
        return static_cast<int>(ExitCode::Failed);
    } catch (const std::exception& error) {
        std::cerr << "seafire-cli: " << error.what() << '\n';
        return static_cast<int>(ExitCode::Failed);
    }
}

#include "app/cli/command.h"

#include "core/platform.h"
#include "core/preset/arguments.h"
#include "core/preset/overrides.h"
#include "core/preset/shown_solver.h"
#include "core/text.h"

#include <algorithm>
#include <iostream>
#include <set>

namespace seafire::cli {
namespace {

/// Types come first, so that a tier and the settings meet the parameters of the nodes that will run.
Status changeNodes(Effect& effect, const PresetOptions& options) {
    Preset& preset = effect.preset;
    const Library& library = *effect.library;
    const auto warn = [&](const Diagnostics& dropped) { printWarnings(dropped, options.preset); };
    const auto blameFile = [&](const Diagnostics& causes) {
        return failure(causes, effect.file.string()).value();
    };

    Status status = applyReplacements(preset, library, options.replacements).map(warn);
    std::vector<std::string> settings = options.settings;
    if (!options.solver.empty() && findNamed(preset.controls, "solver") != nullptr) {
        settings.push_back("solver=" + options.solver);
    } else if (status && !options.solver.empty()) {
        status = replaceSolver(preset, library, options.solver).map(warn).map_error(blameFile);
    }
    if (status && !options.tier.empty()) {
        status = useTier(preset, library, options.tier).map_error(blameFile);
    }
    return status.and_then([&] { return applySettings(preset, library, settings); });
}

} // namespace

Result<SharedLibrary> openLibrary() {
    return loadLibrary().map([](const SharedLibrary& library) {
        for (const Diagnostic& cause : library->skipped) {
            std::cerr << "seafire-cli: a node was left out: " << cause.describe() << '\n';
        }
        return library;
    });
}

Result<Effect> PresetOptions::open() const {
    return openLibrary().and_then([&](const SharedLibrary& library) { return open(library); });
}

Result<Effect> PresetOptions::open(const SharedLibrary& library) const {
    Result<Effect> effect = Effect::open(preset, library);
    Status status = effect.and_then([&](Effect& opened) { return changeNodes(opened, *this); });
    if (status && seed) {
        status = setSeed(effect->preset, *effect->library, *seed);
    }
    if (status && !track.empty()) {
        status = useTrack(effect->preset, *effect->library, track);
    }
    if (status && !audio.empty()) {
        status = useRecordings(effect->preset, {audio.begin(), audio.end()});
    }
    // Compiling now reports a bad preset as such, even on a machine that has no OpenGL either.
    return status.and_then([&] { return effect->compile(Pipeline::Reference); })
        .and_then([&](const Plan& plan) {
            printWarnings(plan.warnings, preset);
            return effect;
        });
}

void printWarnings(const Diagnostics& warnings, const std::string& preset) {
    // The variants of a sweep would all say the same.
    static std::set<std::string> printed;
    for (Diagnostic warning : warnings) {
        warning.file = warning.file.empty() ? preset : warning.file;
        if (printed.insert(warning.describe()).second) {
            std::cerr << "seafire-cli: warning: " << warning.describe() << '\n';
        }
    }
}

Progress progressOnTerminal() {
    if (!platform::errorsGoToTerminal()) {
        return {};
    }
    return [](double done) {
        // The cursor goes back, so whatever is printed next covers the figure.
        std::cerr << static_cast<int>(100 * done) << "%\r";
        return true;
    };
}

Pipeline choosePipeline(const std::string& name, const Device& device) {
    return parsePipeline(name).value_or(device.bestPipeline());
}

Json toJson(const Diagnostics& diagnostics) {
    Json list = Json::array();
    for (const Diagnostic& diagnostic : diagnostics) {
        list.push_back({{"id", diagnostic.id},
                        {"file", diagnostic.file},
                        {"place", diagnostic.place},
                        {"message", diagnostic.message()}});
    }
    return list;
}

ExitCode deliver(const Outcome& outcome, bool json) {
    Reply reply = outcome ? *outcome : Reply{.errors = outcome.error()};
    if (!reply.errors.empty()) {
        reply.json["errors"] = toJson(reply.errors);
    }
    if (!reply.printed) {
        std::cout << (json ? reply.json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n"
                           : reply.text);
    }
    std::cout << std::flush;
    for (const Diagnostic& error : reply.errors) {
        std::cerr << "seafire-cli: " << error.describe() << '\n';
    }
    if (!std::cout) {
        std::cerr << "seafire-cli: cannot write to standard output\n";
        return ExitCode::Failed;
    }

    const auto any = [&](std::string_view id) {
        return std::any_of(reply.errors.begin(), reply.errors.end(),
                           [&](const Diagnostic& error) { return error.id == id; });
    };
    if (any("usage")) {
        return ExitCode::BadUsage;
    }
    if (any("gl.missing")) {
        return ExitCode::NoOpenGl;
    }
    return reply.errors.empty() ? ExitCode::Done : ExitCode::Failed;
}

} // namespace seafire::cli

#include "gpu/jobs/export.h"
#include "app/cli/command.h"
#include "core/export/coverage.h"

#include <iostream>

namespace seafire::cli {
namespace {

Reply describe(const Target& target, const Exported& exported, const std::vector<Coverage>& coverage) {
    Reply reply;
    reply.json = {{"target", target.name},
                  {"tried_in_engine", target.triedInEngine},
                  {"software_tier", exported.softwareTier},
                  {"bytes", exported.written.bytes},
                  {"files", Json::array()},
                  {"nodes", Json::array()},
                  {"controls", Json::array()},
                  {"notes", toJson(exported.written.notes)}};
    for (const Path& file : exported.written.files) {
        reply.json["files"].push_back(file.string());
        reply.text += file.string() + "\n";
    }
    for (const Coverage& part : coverage) {
        reply.json[part.isControl ? "controls" : "nodes"].push_back(
            {{"name", part.name}, {"layer", layerName(part.layer)}, {"note", part.note.message()}});
    }
    for (const Diagnostic& note : exported.written.notes) {
        std::cerr << "seafire-cli: " << note.describe() << '\n';
    }
    if (!target.triedInEngine) {
        std::cerr
            << "seafire-cli: the " << target.name
            << " package is checked against the engine's documentation, but has not been run in the engine\n";
    }
    return reply;
}

} // namespace

Outcome runExport(const ExportOptions& options) {
    const Result<const Target*> target = findTarget(options.target);
    const Result<Effect> effect = target.and_then([&](const Target*) { return options.preset.open(); });
    const auto coverage = effect.and_then([&](const Effect& opened) { return coverageOf(opened, **target); });
    if (!coverage) {
        return failure(coverage.error());
    }
    const auto context = needsDevice(*effect, **target) ? HeadlessContext::create() : nullptr;
    if (!context) {
        return failure(context.error());
    }
    const Device* device = *context ? &(*context)->device() : nullptr;
    const ExportJob job{options.target, options.folder,
                        device != nullptr ? choosePipeline(options.pipeline, *device) : Pipeline::Reference};
    return exportEffect(*effect, device, job, progressOnTerminal()).map([&](const Exported& exported) {
        return describe(**target, exported, *coverage);
    });
}

} // namespace seafire::cli

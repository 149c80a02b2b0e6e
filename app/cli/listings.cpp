#include "app/cli/command.h"
#include "app/cli/node_reference.h"
#include "core/preset/preset_file.h"

#include <fmt/core.h>

namespace seafire::cli {
namespace {

Json jsonOf(const std::vector<Port>& ports) {
    Json list = Json::array();
    for (const Port& port : ports) {
        list.push_back({{"name", port.name}, {"type", port.type}, {"help", port.help}});
    }
    return list;
}

Json jsonOf(const ParameterType& parameter) {
    Json json = {{"name", parameter.name},           {"help", parameter.help},
                 {"kind", kindName(parameter.kind)}, {"default", valueToJson(parameter.fallback)},
                 {"unit", parameter.unit},           {"takes_signal", parameter.signalPort().has_value()}};
    if (parameter.hasRange()) {
        json["range"] = {parameter.min, parameter.max};
    }
    if (!parameter.options.empty()) {
        json["options"] = parameter.options;
    }
    return json;
}

std::string lineOf(const ParameterType& parameter) {
    const std::string allowed = parameter.hasRange()
                                    ? formatNumber(parameter.min) + " to " + formatNumber(parameter.max)
                                    : join(parameter.options);
    return fmt::format("    {} = {}{}{}\n        {}\n", parameter.name,
                       valueToJson(parameter.fallback).dump(),
                       parameter.unit.empty() ? "" : " " + parameter.unit,
                       allowed.empty() ? "" : " (" + allowed + ")", parameter.help);
}

} // namespace

Outcome runNodes(bool markdown) {
    return openLibrary().map([&](const SharedLibrary& library) {
        Reply reply;
        for (const NodeType& type : library->nodes) {
            Json parameters = Json::array();
            reply.text += fmt::format("{}{}: {}\n", reply.text.empty() ? "" : "\n", type.name, type.help);
            for (const ParameterType& parameter : type.parameters) {
                parameters.push_back(jsonOf(parameter));
                reply.text += lineOf(parameter);
            }
            reply.json["nodes"].push_back({{"type", type.name},
                                           {"label", type.label},
                                           {"category", type.category},
                                           {"help", type.help},
                                           {"inputs", jsonOf(type.inputs)},
                                           {"outputs", jsonOf(type.outputs)},
                                           {"parameters", parameters}});
        }
        reply.text = markdown ? nodeReference(*library) : reply.text;
        return reply;
    });
}

Outcome runPresets() {
    Reply reply;
    for (const ShippedPreset& shipped : shippedPresets()) {
        const Result<Preset> preset = loadPreset(shipped.path);
        if (!preset) {
            return failure(preset.error());
        }
        reply.json["presets"].push_back(
            {{"name", shipped.name}, {"path", shipped.path.string()}, {"description", preset->description}});
        reply.text += fmt::format("{:<28} {}\n", shipped.name, preset->description);
    }
    if (reply.text.empty()) {
        return failure(
            problem("share.no-presets", "there are no presets in %1", (shareFolder() / "presets").string()));
    }
    return reply;
}

} // namespace seafire::cli

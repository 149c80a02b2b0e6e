#include "core/preset/overrides.h"

#include "core/find_file.h"
#include "core/json.h"
#include "core/preset/file_list.h"
#include "core/preset/validate.h"
#include "core/text.h"

#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

#include <charconv>

namespace seafire {
namespace {

Result<std::vector<Address>> findTargets(const Preset& preset, const std::string& name) {
    if (const Control* control = findNamed(preset.controls, name);
        control != nullptr && !control->targets.empty()) {
        return control->targets;
    }
    if (const std::optional<Address> address = Address::parse(name)) {
        return std::vector{*address};
    }
    return failure(unknownName("control", name, namesOf(preset.controls)));
}

std::optional<Value> parseHexColor(std::string_view text) {
    unsigned rgb = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' || std::from_chars(text.data() + 1, end, rgb, 16).ptr != end) {
        return std::nullopt;
    }
    const glm::dvec3 linear =
        glm::convertSRGBToLinear(glm::dvec3(rgb >> 16, rgb >> 8 & 255, rgb & 255) / 255.0);
    return Numbers{linear.r, linear.g, linear.b};
}

/// Text that makes no sense stays text, so that the parameter's own check explains what it wanted.
Value parseValue(ValueKind kind, const std::string& text) {
    if (kind == ValueKind::Choice || kind == ValueKind::File || kind == ValueKind::Text) {
        return text;
    }
    if (const std::optional<double> number = parseNumber(text)) {
        return *number;
    }
    if (const std::optional<Value> color = parseHexColor(text)) {
        return *color;
    }
    const bool bareList = (kind == ValueKind::Vector || kind == ValueKind::Color) && !text.starts_with('[');
    const Result<Json> json = parseJson(bareList ? "[" + text + "]" : text);
    return (json ? valueFromJson(*json) : std::nullopt).value_or(text);
}

} // namespace

Status setValue(Preset& preset, const Library& library, const std::string& name, const Value& value) {
    const Result<std::vector<Address>> targets = findTargets(preset, name);
    if (!targets) {
        return failure(targets.error());
    }
    for (const Address& target : *targets) {
        const Result<const ParameterType*> parameter = findParameter(preset, library, target);
        if (!parameter) {
            return failure(parameter.error());
        }
        if (const std::optional<Diagnostic> unfit = (*parameter)->check(value)) {
            return failure(unfit->on(target.node, target.member));
        }
    }
    for (const Address& target : *targets) {
        preset.find(target.node)->values[target.member] = value;
    }
    return {};
}

Status setValueFromText(Preset& preset, const Library& library, const std::string& name,
                        const std::string& text) {
    return findTargets(preset, name)
        .and_then([&](const std::vector<Address>& targets) {
            return findParameter(preset, library, targets.front());
        })
        .and_then([&](const ParameterType* parameter) {
            return setValue(preset, library, name, parseValue(parameter->kind, text));
        });
}

Status setValues(Preset& preset, const Library& library, const std::map<std::string, Value>& values) {
    Preset changed = preset;
    for (const auto& [name, value] : values) {
        if (Status set = setValue(changed, library, name, value); !set) {
            return set;
        }
    }
    preset = std::move(changed);
    return {};
}

Status useTier(Preset& preset, const Library& library, const std::string& name) {
    const Tier* tier = findNamed(preset.tiers, name);
    return tier != nullptr ? setValues(preset, library, tier->values)
                           : failure(unknownName("tier", name, namesOf(preset.tiers)));
}

void rebaseFiles(Preset& preset, const Library& library, const Path& from, const Path& to) {
    const auto absolute = [](const Path& path) {
        std::error_code ignored;
        return std::filesystem::absolute(path / ".", ignored).lexically_normal();
    };
    if (absolute(from) == absolute(to)) {
        return;
    }
    const auto rebased = [&](const std::string& file) {
        const Path found = findFile(absolute(from), file);
        const bool shipped =
            found != absolute(from) / file && found.parent_path().parent_path() == shareFolder() / "data";
        return Path(file).is_relative() && !shipped
                   ? found.lexically_normal().lexically_proximate(absolute(to)).generic_string()
                   : file;
    };
    const auto rebase = [&](const Address& address, Value& value) {
        const Result<const ParameterType*> parameter = findParameter(preset, library, address);
        auto* file = std::get_if<std::string>(&value);
        if (parameter && (*parameter)->kind == ValueKind::File && file != nullptr) {
            std::vector<std::string> names = fileNames(**parameter, *file);
            std::transform(names.begin(), names.end(), names.begin(), rebased);
            *file = fileList(names);
        }
    };
    for (Node& node : preset.nodes) {
        for (auto& [name, value] : node.values) {
            rebase({node.id, name}, value);
        }
    }
    for (Tier& tier : preset.tiers) {
        for (auto& [name, value] : tier.values) {
            if (const Result<std::vector<Address>> targets = findTargets(preset, name)) {
                rebase(targets->front(), value);
            }
        }
    }
}

Status setSeed(Preset& preset, const Library& library, double seed) {
    const auto clock = std::find_if(preset.nodes.begin(), preset.nodes.end(),
                                    [](const Node& node) { return node.type == "clock"; });
    const std::string id = clock != preset.nodes.end() ? clock->id : preset.add("clock").id;
    return setValue(preset, library, id + ".seed", seed);
}

Status useRecordings(Preset& preset, const std::vector<Path>& recordings) {
    std::vector<std::string> names;
    for (const Path& recording : recordings) {
        std::error_code ignored;
        names.push_back(std::filesystem::absolute(recording, ignored).string());
    }
    bool used = false;
    for (Node& node : preset.nodes) {
        if (node.type == "signal/audio") {
            node.values["recording"] = fileList(names);
            used = true;
        }
    }
    return used ? Status()
                : failure(problem("audio.unused", "the preset has no Audio node to play a recording into"));
}

Status useTrack(Preset& preset, const Library& library, const Path& track) {
    std::vector<Address> inputs;
    for (const Node& node : preset.nodes) {
        if (node.type == "tracking") {
            inputs.push_back({node.id, "detectors"});
        }
    }
    if (inputs.empty()) {
        return failure(problem("track.unused", "the preset has no Tracking node to play a track into"));
    }

    std::error_code ignored;
    std::map<std::string, Value> values = {{"file", std::filesystem::absolute(track, ignored).string()}};
    const std::vector<Address> detectors = preset.sources(inputs.front());
    const Node* first = detectors.empty() ? nullptr : preset.find(detectors.front().node);
    const NodeType* type = first != nullptr ? library.find(first->type) : nullptr;
    for (const char* inherited : {"radius", "force", "color"}) {
        if (type != nullptr && findNamed(type->parameters, inherited) != nullptr) {
            values[inherited] = type->valueOf(*first, inherited);
        }
    }

    Node& player = preset.add("detector/track");
    player.values = values;
    for (const Address& input : inputs) {
        std::erase_if(preset.wires, [&](const Wire& wire) { return wire.to == input; });
        preset.wires.push_back({{player.id, "detector"}, input});
    }
    return {};
}

} // namespace seafire

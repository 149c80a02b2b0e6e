#include "core/preset/preset_file.h"

#include "core/json.h"
#include "core/text.h"

namespace seafire {
namespace {

constexpr size_t maxPresetBytes = 16 << 20;
constexpr std::pair<const char*, size_t> longestLists[] = {
    {"nodes", 4096}, {"wires", 16384}, {"frames", 4096}, {"controls", 1024}, {"tiers", 64}};
constexpr size_t maxTargets = 256;
constexpr size_t longestId = 100;
constexpr auto required = JsonReader::Need::Required;

Address readAddress(JsonReader& reader, const std::string& key, const std::string& text) {
    const std::optional<Address> address = Address::parse(text);
    if (!address) {
        reader.report(key, problem("preset.address", "\"%1\" is not of the form node.name", text));
    }
    return address.value_or(Address());
}

std::array<double, 2> readPair(JsonReader& reader, const std::string& key) {
    const Json* pair = reader.member(key);
    if (pair != nullptr && pair->is_array() && pair->size() == 2 && pair->front().is_number() &&
        pair->back().is_number()) {
        return pair->get<std::array<double, 2>>();
    }
    if (pair != nullptr) {
        reader.report(key, problem("preset.position", "expected two numbers, [x, y]"));
    }
    return {};
}

Json pairToJson(const std::array<double, 2>& pair) {
    return valueToJson(Numbers(pair.begin(), pair.end()));
}

std::map<std::string, Value> readValues(JsonReader& reader) {
    std::map<std::string, Value> values;
    for (const auto& item : reader.object("values").items()) {
        if (const std::optional<Value> value = valueFromJson(item.value())) {
            values[item.key()] = *value;
        } else {
            reader.report("values." + item.key(),
                          problem("preset.value", "expected a number, text, true or false, or a list of "
                                                  "numbers, lines, [x, y] points or {at, color} stops"));
        }
    }
    return values;
}

Json valuesToJson(const std::map<std::string, Value>& values) {
    Json json = Json::object();
    for (const auto& [name, value] : values) {
        json[name] = valueToJson(value);
    }
    return json;
}

Node readNode(JsonReader& reader, const Preset& preset) {
    Node node{reader.text("id", required), reader.text("type", required)};
    if (node.id.size() > longestId) {
        reader.report("id", problem("preset.id-length", "an id may be at most %1 letters long", longestId));
    } else if (!isIdentifier(node.id)) {
        reader.report("id",
                      problem("preset.id", "\"%1\" cannot be an id: use letters, digits and _", node.id));
    } else if (preset.find(node.id) != nullptr) {
        reader.report("id", problem("preset.id-taken", "another node already has the id \"%1\"", node.id));
    }
    node.position = readPair(reader, "at");
    node.bypassed = reader.flag("bypassed");
    node.values = readValues(reader);
    return node;
}

Status checkFormat(const Json& json) {
    if (Status known = checkFileFormat(json, "seafire", "preset", presetFormatVersion); !known) {
        return known;
    }
    for (const auto& [key, most] : longestLists) {
        if (json.contains(key) && json[key].size() > most) {
            return failure(
                problem("preset.size", "the list holds %1; the limit is %2", json[key].size(), most).at(key));
        }
    }
    return {};
}

/// The format's own keys are in lower case. Those of values are names, which only a library can respell.
Json withLowerKeys(const Json& json, bool named = false) {
    Json lowered = json.is_object() ? Json::object() : json.is_array() ? Json::array() : json;
    if (!json.is_structured()) {
        return lowered;
    }
    for (const auto& item : json.items()) {
        const std::string lower = lowerCase(item.key());
        const bool kept = named || json.contains(lower) || lowered.contains(lower);
        (json.is_array() ? lowered.emplace_back() : lowered[kept ? item.key() : lower]) =
            withLowerKeys(item.value(), !named && lower == "values");
    }
    return lowered;
}

} // namespace

Result<Preset> parsePreset(std::string_view text) {
    const Result<Json> json = parseJson(text).map([](const Json& parsed) {
        Json lowered = withLowerKeys(parsed);
        if (lowered.contains("format") && lowered["format"].is_string()) {
            lowered["format"] = lowerCase(lowered["format"].get<std::string>());
        }
        return lowered;
    });
    if (const Status known = json.and_then(checkFormat); !known) {
        return failure(known.error());
    }
    Diagnostics problems;
    JsonReader file(*json, "", problems);
    file.member("format");
    file.member("version");
    file.member("$schema");

    Preset preset{file.text("name"), file.text("description")};
    file.each("controls", [&](JsonReader& reader) {
        Control& control = preset.controls.emplace_back(Control{reader.text("name", required)});
        for (const std::string& target : reader.texts("targets")) {
            control.targets.push_back(readAddress(reader, "targets", target));
        }
        if (control.targets.size() > maxTargets) {
            reader.report("targets", problem("preset.size", "the list holds %1; the limit is %2",
                                             control.targets.size(), maxTargets));
        }
    });
    file.each("nodes", [&](JsonReader& reader) { preset.nodes.push_back(readNode(reader, preset)); });
    file.each("wires", [&](JsonReader& reader) {
        preset.wires.push_back({readAddress(reader, "from", reader.text("from", required)),
                                readAddress(reader, "to", reader.text("to", required))});
    });
    file.each("frames", [&](JsonReader& reader) {
        preset.frames.push_back(
            {reader.text("title"), reader.text("comment"), readPair(reader, "at"), readPair(reader, "size")});
    });
    file.each("tiers", [&](JsonReader& reader) {
        preset.tiers.push_back({reader.text("name", required), readValues(reader)});
    });
    file.finish();
    if (!problems.empty()) {
        return failure(problems);
    }
    return preset;
}

std::string formatPreset(const Preset& preset) {
    Json controls = Json::array();
    for (const Control& control : preset.controls) {
        Json targets = Json::array();
        for (const Address& target : control.targets) {
            targets.push_back(target.text());
        }
        controls.push_back({{"name", control.name}, {"targets", targets}});
    }
    Json nodes = Json::array();
    for (const Node& node : preset.nodes) {
        nodes.push_back({{"id", node.id}, {"type", node.type}, {"at", pairToJson(node.position)}});
        if (node.bypassed) {
            nodes.back()["bypassed"] = true;
        }
        nodes.back()["values"] = valuesToJson(node.values);
    }
    Json wires = Json::array();
    for (const Wire& wire : preset.wires) {
        wires.push_back({{"from", wire.from.text()}, {"to", wire.to.text()}});
    }
    Json file = {{"format", "seafire"},  {"version", presetFormatVersion},
                 {"name", preset.name},  {"description", preset.description},
                 {"controls", controls}, {"nodes", nodes},
                 {"wires", wires}};
    for (const Frame& frame : preset.frames) {
        file["frames"].push_back({{"title", frame.title},
                                  {"comment", frame.comment},
                                  {"at", pairToJson(frame.position)},
                                  {"size", pairToJson(frame.size)}});
    }
    for (const Tier& tier : preset.tiers) {
        file["tiers"].push_back({{"name", tier.name}, {"values", valuesToJson(tier.values)}});
    }
    return formatJson(file);
}

Result<Preset> loadPreset(const Path& path) {
    Result<Preset> preset = readText(path, maxPresetBytes).and_then(parsePreset);
    if (!preset) {
        return failure(preset.error(), path.string());
    }
    return preset;
}

Status savePreset(const Preset& preset, const Path& path) {
    return writeAtomically(path, formatPreset(preset));
}

std::vector<ShippedPreset> shippedPresets() {
    const Path folder = shareFolder() / "presets";
    std::vector<ShippedPreset> presets;
    for (const Path& path : filesUnder(folder, ".seafire")) {
        presets.push_back({path.lexically_relative(folder).replace_extension().generic_string(), path});
    }
    return presets;
}

Result<Path> findPreset(const std::string& pathOrName) {
    std::error_code ignored;
    if (std::filesystem::is_regular_file(pathOrName, ignored)) {
        return Path(pathOrName);
    }
    const std::vector<ShippedPreset> presets = shippedPresets();
    if (const ShippedPreset* shipped = findNamed(presets, pathOrName)) {
        return shipped->path;
    }
    return failure(problem("preset.missing", "\"%1\" is neither a file nor a shipped preset (%2)", pathOrName,
                           join(namesOf(presets))));
}

} // namespace seafire

#include "ui/document/graph_edits.h"

#include "core/media/image_file.h"
#include "core/preset/validate.h"
#include "core/text.h"
#include "core/tracking/track.h"
#include "ui/document/assets.h"
#include "ui/liquids/liquid_edits.h"

#include <algorithm>
#include <cmath>

namespace seafire {
namespace {

using Position = std::array<double, 2>;

/// Where a swing from `value` should turn: far enough to be seen, and within the parameter's range.
double turningPoint(const ParameterType& type, double value) {
    const double stride = (type.softMax - type.softMin) / 4;
    const bool scales = type.logarithmic && value > 0;
    const double up = scales ? value * 4 : value + stride;
    const double turn = up <= type.softMax ? up : scales ? value / 4 : value - stride;
    const double scale = std::pow(10, 2 - std::floor(std::log10(std::max(std::abs(turn), 1e-12))));
    return std::clamp(std::round(turn * scale) / scale, type.min, type.max);
}

/// Values that the node has no parameter for, or would refuse, are left out.
void seed(Node& node, const NodeType& type, const std::map<std::string, Value>& values) {
    for (const auto& [name, value] : values) {
        const ParameterType* parameter = findNamed(type.parameters, name);
        if (parameter != nullptr && !parameter->check(value)) {
            node.values[name] = value;
        }
    }
}

std::map<std::string, Value> seedsFor(const ParameterType& parameter, const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        const double turn = turningPoint(parameter, *number);
        return {{"keys", Points{{0, *number}, {1, turn}, {2, *number}}},
                {"low", std::min(*number, turn)},
                {"high", std::max(*number, turn)},
                {"to_low", *number},
                {"to_high", turn}};
    }
    const auto& parts = std::get<Numbers>(value);
    if (parameter.kind == ValueKind::Vector) {
        return {{"x", parts[0]}, {"y", parts[1]}, {"z", parts.back()}};
    }
    return {
        {"ramp", Ramp{{0, {parts[0], parts[1], parts[2]}, true}, {1, {parts[2], parts[0], parts[1]}, true}}},
        {"a", parts}};
}

/// Adds a node that gives what `parameter` takes, and wires it there.
std::string feed(Preset& preset, const Library& library, const Address& parameter,
                 const std::string& typeName, const std::map<std::string, Value>& seeds) {
    const NodeType& type = *library.find(typeName);
    const Position place = placeBefore(preset, *preset.find(parameter.node));
    Node& node = preset.add(typeName);
    node.position = place;
    seed(node, type, seeds);
    std::erase_if(preset.wires, [&](const Wire& wire) { return wire.to == parameter; });
    preset.wires.push_back({{node.id, type.outputs.front().name}, parameter});
    return node.id;
}

/// The preset's first node of a type. Failing that, a new one, wired to each free input that takes it.
Node& firstOrNew(Preset& preset, const Library& library, const std::string& type,
                 std::optional<Position> position) {
    const auto found = std::ranges::find(preset.nodes, type, &Node::type);
    if (found != preset.nodes.end()) {
        return *found;
    }
    Node& node = preset.add(type);
    const Address output{node.id, library.find(type)->outputs.front().name};
    const Node* consumer = &node;
    for (const Node& other : preset.nodes) {
        const Wire wire{output, {other.id, output.member}};
        if (preset.sources(wire.to).empty() && !refuseWire(preset, library, wire)) {
            preset.wires.push_back(wire);
            consumer = &other;
        }
    }
    node.position = position.value_or(placeBefore(preset, *consumer));
    return node;
}

} // namespace

Position placeBefore(const Preset& preset, const Node& consumer) {
    constexpr Position room = {240, 260};
    Position place = {consumer.position[0] - room[0] - 20, consumer.position[1]};
    // Each node can be in the way only once, since the place then moves below it.
    for (size_t attempt = 0; attempt < preset.nodes.size(); ++attempt) {
        const auto blocker = std::find_if(preset.nodes.begin(), preset.nodes.end(), [&](const Node& node) {
            return std::abs(node.position[0] - place[0]) < room[0] &&
                   std::abs(node.position[1] - place[1]) < room[1];
        });
        if (blocker == preset.nodes.end()) {
            break;
        }
        place[1] = blocker->position[1] + room[1];
    }
    return place;
}

const Control* controlOf(const Preset& preset, const Address& parameter) {
    const auto found =
        std::find_if(preset.controls.begin(), preset.controls.end(), [&](const Control& control) {
            return std::count(control.targets.begin(), control.targets.end(), parameter) > 0;
        });
    return found == preset.controls.end() ? nullptr : &*found;
}

void promote(Preset& preset, const Address& parameter) {
    std::string name = parameter.member;
    for (int number = 1; findNamed(preset.controls, name) != nullptr; ++number) {
        name = parameter.node + "_" + parameter.member + (number > 1 ? std::to_string(number) : "");
    }
    preset.controls.push_back({name, {parameter}});
}

void demote(Preset& preset, const Address& parameter) {
    for (Control& control : preset.controls) {
        std::erase(control.targets, parameter);
    }
    std::erase_if(preset.controls, [](const Control& control) { return control.targets.empty(); });
}

Status renameControl(Preset& preset, const std::string& name, const std::string& newName) {
    if (newName.empty() || newName.find_first_of(".=") != std::string::npos) {
        return failure(problem("control.name", "a control needs a name without . or ="));
    }
    if (newName != name && findNamed(preset.controls, newName) != nullptr) {
        return failure(problem("control.taken", "another control is already named \"%1\"", newName));
    }
    if (Control* control = findNamed(preset.controls, name)) {
        control->name = newName;
    }
    return {};
}

void moveControl(Preset& preset, const std::string& name, const std::string& other) {
    Control* from = findNamed(preset.controls, name);
    Control* to = findNamed(preset.controls, other);
    if (from != nullptr && to != nullptr) {
        from < to ? std::rotate(from, from + 1, to + 1) : std::rotate(to, from, from + 1);
    }
}

std::string attachDriver(Preset& preset, const Library& library, const Address& parameter,
                         const std::string& type) {
    const ParameterType& driven = *findParameter(preset, library, parameter).value();
    Value value =
        findType(preset, library, parameter.node).value()->valueOf(*preset.find(parameter.node), driven.name);
    value = driven.check(value) ? driven.fallback : value;
    const auto seeds = seedsFor(driven, value);
    const std::string wanted = driven.signalPort().value_or(Port()).type;
    if (library.find(type)->outputs.front().type == wanted) {
        return feed(preset, library, parameter, type, seeds);
    }
    if (driven.kind == ValueKind::Vector) {
        const std::string vector = feed(preset, library, parameter, "signal/" + wanted, seeds);
        return feed(preset, library, {vector, "x"}, type, seedsFor(driven, std::get<Numbers>(value)[0]));
    }
    return feed(preset, library, {feed(preset, library, parameter, "color/ramp", seeds), "input"}, type, {});
}

std::string attachBand(Preset& preset, const Library& library, const Address& parameter,
                       const std::string& band) {
    const ParameterType& driven = *findParameter(preset, library, parameter).value();
    const bool direct = driven.kind == ValueKind::Number && driven.min == 0 && driven.max == 1;
    const Address input =
        direct ? parameter : Address{attachDriver(preset, library, parameter, "signal/remap"), "input"};
    for (const Node& node : preset.nodes) {
        if (node.type == "signal/audio" && connect(preset, library, {{node.id, band}, input})) {
            return input.node;
        }
    }
    std::string audio = feed(preset, library, input, "signal/audio", {});
    preset.wires.back().from.member = band;
    return audio;
}

Result<std::string> addAssetNode(Preset& preset, const Library& library, const Path& folder, const Path& file,
                                 std::optional<Position> position) {
    const std::string extension = lowerCase(file.extension().string());
    if (extension == ".yml" || extension == ".yaml") {
        return liquidFromPage(file).and_then([&](const Liquid&) {
            Node& node = firstOrNew(preset, library, "liquid", position);
            return importPage(node, library, folder, file).map([&] { return node.id; });
        });
    }
    if (extension == ".hdr" || extension == ".exr") {
        return decodeImage(file).map([&](const Image&) {
            Node& node = firstOrNew(preset, library, "sky", position);
            seed(node, *library.find(node.type),
                 {{"source", "picture"}, {"picture", relativeName(file, folder)}});
            return node.id;
        });
    }
    const bool picture = extension == ".png";
    const Status readable =
        picture ? loadImage(file).map([](const Image&) {}) : loadTrack(file).map([](const Track&) {});
    if (!readable) {
        return failure(readable.error(), file.string());
    }
    const auto firstOfType = [&](std::string_view type) {
        const auto found = std::find_if(preset.nodes.begin(), preset.nodes.end(),
                                        [&](const Node& node) { return node.type == type; });
        return found == preset.nodes.end() ? std::nullopt : std::optional(*found);
    };
    const std::optional<Node> consumer = firstOfType(picture ? "glow" : "tracking");
    const std::optional<Node> domain = firstOfType("domain");
    const Position place = position.value_or(placeBefore(preset, consumer.value_or(Node())));

    Node& node = preset.add(picture ? "emitter/image" : "detector/track");
    node.position = place;
    node.values[picture ? "picture" : "file"] = relativeName(file, folder);
    const auto* size =
        domain ? std::get_if<Numbers>(&library.find("domain")->valueOf(*domain, "size")) : nullptr;
    if (size != nullptr && size->size() == 2) {
        const auto* scale = std::get_if<double>(&library.find("domain")->valueOf(*domain, "scale"));
        const double half = (scale != nullptr ? *scale : 1) / 2;
        seed(node, *library.find(node.type),
             {{"center", Numbers{size->front() * half, size->back() * half}}});
    }
    if (consumer) {
        preset.wires.push_back({{node.id, picture ? "emitter" : "detector"},
                                {consumer->id, picture ? "emitters" : "detectors"}});
    }
    return node.id;
}

} // namespace seafire

#include "core/preset/clipboard.h"

#include "core/json.h"
#include "core/preset/preset_file.h"

namespace seafire {
namespace {

using NewIds = std::map<std::string, std::string>;

/// A copy of "wind2" is "wind3". An id that is free is never given to another node of the piece.
NewIds chooseIds(const Preset& preset, const Preset& piece) {
    std::set<std::string> taken;
    for (const Preset* graph : {&preset, &piece}) {
        for (const Node& node : graph->nodes) {
            taken.insert(node.id);
        }
    }
    NewIds ids;
    for (const Node& node : piece.nodes) {
        std::string id = node.id;
        if (preset.find(id) != nullptr) {
            const std::string stem = id.substr(0, id.find_last_not_of("0123456789") + 1);
            for (int number = 2; !taken.insert(id).second; ++number) {
                id = stem + std::to_string(number);
            }
        }
        ids[node.id] = id;
    }
    return ids;
}

/// `feeds` run from the preset's own nodes into the piece.
Result<Part> merge(Preset& preset, const Preset& piece, const std::vector<Wire>& feeds,
                   std::array<double, 2> offset) {
    const auto moved = [&](std::array<double, 2> position) {
        return std::array{position[0] + offset[0], position[1] + offset[1]};
    };
    const NewIds ids = chooseIds(preset, piece);
    const auto renamed = [&](const Address& address) {
        return Address{ids.at(address.node), address.member};
    };

    Preset merged = preset;
    Part added;
    for (Node node : piece.nodes) {
        node.id = ids.at(node.id);
        node.position = moved(node.position);
        added.nodes.insert(node.id);
        merged.nodes.push_back(std::move(node));
    }
    for (const Wire& wire : feeds) {
        merged.wires.push_back({wire.from, renamed(wire.to)});
    }
    for (const Wire& wire : piece.wires) {
        if (ids.contains(wire.from.node) && ids.contains(wire.to.node)) {
            merged.wires.push_back({renamed(wire.from), renamed(wire.to)});
        }
    }
    for (Frame frame : piece.frames) {
        frame.position = moved(frame.position);
        added.frames.insert(merged.frames.size());
        merged.frames.push_back(std::move(frame));
    }
    // A preset must not grow beyond what can be opened again.
    return parsePreset(formatPreset(merged)).map([&](const Preset&) {
        preset = std::move(merged);
        return added;
    });
}

} // namespace

Preset excerpt(const Preset& preset, const Part& part) {
    Preset piece;
    for (const Node& node : preset.nodes) {
        if (part.nodes.contains(node.id)) {
            piece.nodes.push_back(node);
        }
    }
    for (const Wire& wire : preset.wires) {
        if (part.nodes.contains(wire.from.node) && part.nodes.contains(wire.to.node)) {
            piece.wires.push_back(wire);
        }
    }
    for (const size_t index : part.frames) {
        piece.frames.push_back(preset.frames.at(index));
    }
    return piece;
}

std::string formatClip(const Preset& piece, const Path& folder) {
    Json json = Json::parse(formatPreset(piece));
    json["folder"] = folder.generic_string();
    return formatJson(json);
}

Result<Clip> parseClip(std::string_view text) {
    return parseJson(text).and_then([](Json json) {
        std::optional<Path> folder;
        if (json.is_object() && json.contains("folder") && json["folder"].is_string()) {
            folder = json["folder"].get<std::string>();
            json.erase("folder");
        }
        return parsePreset(formatJson(json)).map([&](Preset piece) {
            return Clip{std::move(piece), folder};
        });
    });
}

Result<Part> paste(Preset& preset, const Preset& piece, std::array<double, 2> offset) {
    return merge(preset, piece, {}, offset);
}

Result<Part> duplicate(Preset& preset, const Part& part, std::array<double, 2> offset) {
    std::vector<Wire> feeds;
    for (const Wire& wire : preset.wires) {
        if (!part.nodes.contains(wire.from.node) && part.nodes.contains(wire.to.node)) {
            feeds.push_back(wire);
        }
    }
    return merge(preset, excerpt(preset, part), feeds, offset);
}

} // namespace seafire

#include "ui/viewport/recording.h"

#include "core/preset/wiring.h"
#include "core/text.h"
#include "core/tracking/track.h"

#include <algorithm>

namespace seafire {
namespace {

/// The first place under a node's card where another has room.
std::array<double, 2> freePlaceBelow(const Preset& preset, std::array<double, 2> place) {
    constexpr std::array<double, 2> card{220, 170};
    constexpr double stride = 20;
    const auto inTheWay = [&](const Node& node) {
        return std::abs(node.position[0] - place[0]) < card[0] &&
               std::abs(node.position[1] - place[1]) < card[1];
    };
    // Counted, because far enough out a stride no longer changes a double.
    for (size_t tries = 20 * preset.nodes.size();
         tries > 0 && std::any_of(preset.nodes.begin(), preset.nodes.end(), inTheWay); --tries) {
        place[1] += stride;
    }
    return place;
}

} // namespace

std::vector<std::string> addStrokeTracks(Preset& preset, const Library& library,
                                         const Transport::Strokes& strokes, double stepSeconds) {
    const NodeType& pointerType = *library.find("detector/pointer");
    const NodeType& trackType = *library.find("detector/track");
    const auto shared = [&](const std::string& name) {
        return findNamed(trackType.parameters, name) != nullptr;
    };

    // A reroute takes only one wire, so the copies lead past it.
    const Preset running = flattened(preset, library);
    std::vector<std::string> added;
    for (const Node& pointer : running.nodes) {
        const auto leaves = [&](const Wire& wire) { return wire.from.node == pointer.id; };
        if (pointer.type != pointerType.name ||
            std::none_of(running.wires.begin(), running.wires.end(), leaves)) {
            continue;
        }
        const std::array<double, 2> place = freePlaceBelow(preset, pointer.position);
        Node& track = preset.add(trackType.name);
        track.position = place;
        track.values = pointer.values;
        std::erase_if(track.values, [&](const auto& entry) { return !shared(entry.first); });
        track.values["rows"] =
            formatPointerTrack(strokes, stepSeconds, std::get<double>(pointerType.valueOf(pointer, "depth")));

        for (const Wire& wire : running.wires) {
            if (leaves(wire)) {
                preset.wires.push_back({{track.id, trackType.outputs.front().name}, wire.to});
            } else if (wire.to.node == pointer.id && shared(wire.to.member)) {
                preset.wires.push_back({wire.from, {track.id, wire.to.member}});
            }
        }
        for (Control& control : preset.controls) {
            for (const Address& target : std::vector(control.targets)) {
                if (target.node == pointer.id && shared(target.member)) {
                    control.targets.push_back({track.id, target.member});
                }
            }
        }
        added.push_back(track.id);
    }
    return added;
}

} // namespace seafire

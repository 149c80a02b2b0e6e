#include "core/export/game_controls.h"

#include "core/audio/bands.h"
#include "core/export/layers.h"
#include "core/preset/wiring.h"
#include "core/text.h"

#include <algorithm>

namespace seafire {
namespace {

void addControl(Preset& preset, const Address& target, std::string name) {
    if (std::none_of(preset.controls.begin(), preset.controls.end(), [&](const Control& control) {
            return std::count(control.targets.begin(), control.targets.end(), target) > 0;
        })) {
        while (findNamed(preset.controls, name) != nullptr) {
            name += "_input";
        }
        preset.controls.push_back({name, {target}});
    }
}

/// The parameters that place a node of a liquid of particles.
std::vector<std::string> handlesOf(const Preset& running, const Node& node) {
    const auto feeds = [&](std::string_view port) {
        return std::any_of(running.wires.begin(), running.wires.end(), [&](const Wire& wire) {
            return wire.from.node == node.id && wire.to.member == port;
        });
    };
    if (node.type == "particles/emitter" && feeds("emitters")) {
        return {"position", "direction", "speed"};
    }
    if (node.type == "particles/drain" && feeds("drains")) {
        return {"position"};
    }
    if (node.type == "mesh" && feeds("obstacles") && !feeds("walls")) {
        return {"position", "rotation"};
    }
    return {};
}

} // namespace

void addGameControls(Preset& preset, const Library& library) {
    for (const Node& node : preset.nodes) {
        if (node.type == "signal/audio") {
            addControl(preset, {node.id, "live"}, node.id + "_live");
            for (const std::string_view band : bandNames) {
                addControl(preset, {node.id, "live_" + std::string(band)}, node.id + "_" + std::string(band));
            }
        }
    }
    if (!showsParticles(preset, library)) {
        return;
    }
    const Preset running = flattened(preset, library);
    for (const Node& node : running.nodes) {
        for (const std::string& parameter : handlesOf(running, node)) {
            if (running.sources({node.id, parameter}).empty()) {
                addControl(preset, {node.id, parameter}, node.id + "_" + parameter);
            }
        }
    }
}

} // namespace seafire

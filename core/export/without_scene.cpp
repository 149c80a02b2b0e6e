#include "core/export/without_scene.h"

#include "core/export/layers.h"
#include "core/preset/wiring.h"

#include <algorithm>
#include <set>

namespace seafire {
namespace {

/// Whether a parameter sets up what the game has its own of, or moves a wall, which is fixed in the tank.
bool isOfScene(const Preset& preset, const std::string& view, const Address& target) {
    static const std::set<std::string> camera = {"yaw",    "pitch",         "distance", "field_of_view",
                                                 "target", "target_height", "aperture"};
    const std::string& name = target.member;
    if (target.node == view) {
        return camera.contains(name) || name.starts_with("floor") || name.starts_with("fog");
    }
    return (name == "position" || name == "rotation") &&
           std::any_of(preset.wires.begin(), preset.wires.end(), [&](const Wire& wire) {
               return wire.from.node == target.node && wire.to.member == "walls";
           });
}

void keepOnlyParticles(Preset& preset, const Library& library, const std::string& view) {
    const Preset running = flattened(preset, library);
    std::erase_if(preset.wires, [&](const Wire& wire) { return wire.to == Address{view, "surface"}; });
    std::erase_if(preset.controls, [&](const Control& control) {
        return std::any_of(control.targets.begin(), control.targets.end(),
                           [&](const Address& target) { return isOfScene(running, view, target); });
    });
}

} // namespace

Effect withoutScene(Effect effect) {
    Preset& preset = effect.preset;
    const Node* view = viewOf(preset, *effect.library);
    if (showsParticles(preset, *effect.library)) {
        keepOnlyParticles(preset, *effect.library, view->id);
        return effect;
    }
    if (view == nullptr || view->type != "scene-view" ||
        driverOf(preset, *effect.library, {view->id, "surface"}) == nullptr) {
        return effect;
    }
    const std::string id = view->id;
    std::vector<Wire> kept = preset.wires;
    std::erase_if(kept, [&](const Wire& wire) { return wire.to.node == id && wire.to.member != "surface"; });
    preset.remove(id);
    preset.nodes.push_back({id, "flat-view"});
    preset.wires = std::move(kept);
    return effect;
}

} // namespace seafire

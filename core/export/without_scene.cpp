#include "core/export/without_scene.h"

#include "core/preset/wiring.h"

namespace seafire {

Effect withoutScene(Effect effect) {
    Preset& preset = effect.preset;
    const Node* view = viewOf(preset, *effect.library);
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

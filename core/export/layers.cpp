#include "core/export/layers.h"

#include "core/export/package.h"
#include "core/preset/wiring.h"

namespace seafire {

bool showsParticles(const Preset& preset, const Library& library) {
    const Node* view = viewOf(preset, library);
    return view != nullptr && driverOf(preset, library, {view->id, "particles"}) != nullptr;
}

Layers layersFor(const Target& target, bool particles, const std::function<bool(const std::string&)>& isOn) {
    Layers layers = target.always;
    layers.moment = target.still;
    if (target.isPackage()) {
        layers.live = (!particles || target.runsParticles) && isOn("live");
        layers.flipbook = isOn("baked");
        layers.particleTextures = particles && isOn("particle_textures");
    }
    if (target.isPackage() || layers.flipbook) {
        layers.fga = particles && (layers.fga || isOn("fga"));
        layers.vf = particles && (layers.vf || isOn("vf"));
    }
    return layers;
}

Layers layersOf(const Effect& effect, const Target& target) {
    const ExportSettings settings(effect);
    return layersFor(target, showsParticles(effect.preset, *effect.library),
                     [&](const std::string& name) { return settings.flag(name); });
}

} // namespace seafire

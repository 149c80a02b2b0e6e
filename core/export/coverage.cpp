#include "core/export/coverage.h"

#include "core/export/controls.h"
#include "core/export/settings.h"
#include "core/preset/validate.h"
#include "core/preset/wiring.h"
#include "core/scene/shown_scene.h"
#include "core/text.h"

namespace seafire {
namespace {

/// The nodes behind the Display, and the Clock.
std::set<std::string> wiredNodes(const Effect& effect) {
    const Preset preset = flattened(effect.preset, *effect.library);
    std::set<std::string> wired;
    for (const Node& node : preset.nodes) {
        if (node.type == "display" || node.type == "clock") {
            wired.insert(node.id);
        }
    }
    for (size_t before = 0; before != wired.size();) {
        before = wired.size();
        for (const Wire& wire : preset.wires) {
            if (wired.contains(wire.to.node)) {
                wired.insert(wire.from.node);
            }
        }
    }
    return wired;
}

Coverage coverLive(const Node& node, const Target& target) {
    if (node.type == "detector/pointer") {
        return {node.id, false, Layer::Values,
                problem("export.pointer", "gives the detection component its defaults")};
    }
    if (node.type.starts_with("detector/") && node.type != "detector/point") {
        return {node.id, false, Layer::Baked,
                problem("export.recorded", "plays as a recording, which the engine can switch off")};
    }
    if (node.type == "signal/audio") {
        return {node.id, false, Layer::Baked,
                problem("export.audio",
                        "plays its recordings' bands without the sound, or takes a game's through controls")};
    }
    if (node.type == "liquid") {
        return {node.id, false, Layer::Values,
                problem("export.liquid", "gives the kernels and the material its constants")};
    }
    if ((node.type == "water-view" || node.type == "sky") && !target.drawsScene) {
        return {node.id, false, Layer::Values,
                problem("export.water-view",
                        "sets up the caustics, which run live, and the water's material; "
                        "the camera is the engine's")};
    }
    if ((node.type == "landscape" || node.type == "flat-view" || node.type == "display") &&
        !target.drawsScene) {
        return {node.id, false, Layer::Values,
                problem("export.scene",
                        "sets up the surface material; the sky, the camera and the bloom are the engine's")};
    }
    return {node.id, false, Layer::Live};
}

Coverage coverBaked(const Node& node, const Layers& layers) {
    if (node.type == "detector/pointer") {
        return {node.id, false, Layer::Unsupported,
                problem("export.no-pointer", "nobody moves the pointer during a bake")};
    }
    if (node.type == "flip" || node.type == "pbf") {
        return {node.id, false, Layer::Baked,
                problem("export.flip", "is not live: its motion is a recording, which cannot react to a "
                                       "player or to sound; only Godot's live layer runs particles")};
    }
    if (node.type == "signal/audio") {
        return {node.id, false, Layer::Baked,
                problem("export.audio-baked", "what its bands did is baked, without the sound")};
    }
    if (node.type == "particles/whitewater" && layers.ofParticles() && !layers.flipbook) {
        return {node.id, false, Layer::Unsupported,
                problem("export.specks", "baked particles hold no specks; a flipbook shows them")};
    }
    if (node.type == "mesh") {
        return {node.id, false, Layer::Baked,
                problem("export.mesh", "what it did is baked, but its triangles are not exported")};
    }
    if (layers.ofParticles()) {
        return {node.id, false, Layer::Baked,
                problem("export.in-particles", "what it did is in the baked files")};
    }
    return {node.id, false, Layer::Baked};
}

/// A node that runs with live particles.
Coverage coverLiquid(const Node& node, const EnginePlan& engine, const Target& target) {
    if (node.type == "scene-view") {
        return {node.id, false, Layer::Live,
                problem("export.hosted", "draws the liquid into the game's picture; its camera and floor go "
                                         "to the sample scene, and its fog and depth of field are left out")};
    }
    if (node.type == "sky") {
        return {node.id, false, Layer::Live,
                problem("export.hosted-sky",
                        "lights the liquid, and is what it mirrors; the sample scene shows it too")};
    }
    if (node.type == "display") {
        return {
            node.id, false, Layer::Values,
            problem("export.hosted-display",
                    "gives the sample scene its exposure; the bloom and the tone curve are the engine's")};
    }
    if (node.type == "mesh") {
        const std::vector<MeshPort>& meshes = engine.plan.scene->meshes;
        const bool moves = std::any_of(meshes.begin(), meshes.end(), [&](const MeshPort& mesh) {
            return mesh.node == node.id && mesh.moves;
        });
        return {node.id, false, moves ? Layer::Live : Layer::Values,
                problem("export.hosted-mesh",
                        "keeps its shape for the liquid, and is in the sample scene unless it is hidden")};
    }
    return coverLive(node, target);
}

/// A wired node beside a live layer. Without particles, a Flat view has taken a Scene view's place.
Coverage coverBesideLive(const Node& node, const EnginePlan& engine, const Target& target,
                         const std::set<std::string>& running) {
    if (engine.plan.particles) {
        return running.contains(node.id)
                   ? coverLiquid(node, engine, target)
                   : Coverage{node.id, false, Layer::Unsupported,
                              problem("export.no-drape",
                                      "belongs to a Look on the scene, which does not run beside particles")};
    }
    if (node.type == "scene-view" || !running.contains(node.id)) {
        return {node.id, false, Layer::Unsupported,
                problem("export.no-scene", "the scene is not exported: the effect runs on a flat surface")};
    }
    return coverLive(node, target);
}

Coverage coverControl(const EnginePlan& engine, const std::string& name) {
    const Control* control = findNamed(engine.effect.preset.controls, name);
    if (control == nullptr) {
        return {name, true, Layer::Unsupported,
                problem("export.control-scene", "belongs to the scene, which is not exported")};
    }
    const std::optional<Diagnostic> fixed = whyFixed(engine, *control);
    return {name, true, fixed ? Layer::Baked : Layer::Live, fixed.value_or(Diagnostic())};
}

} // namespace

std::string_view layerName(Layer layer) {
    constexpr std::array<std::string_view, 4> names = {"live", "values", "baked", "unsupported"};
    return names.at(static_cast<size_t>(layer));
}

Result<std::vector<Coverage>> coverageOf(const Effect& effect, const Target& target) {
    if (const Diagnostics problems = validate(effect.preset, *effect.library); !problems.empty()) {
        return failure(problems, effect.file.string());
    }
    const ExportSettings settings(effect);
    const Layers layers = layersOf(effect, target);
    const Result<EnginePlan> engine = layers.live ? compileForEngine(effect, livePipeline(settings, target),
                                                                     settings.integer("detector_slots"))
                                                  : EnginePlan{effect};
    if (!engine) {
        return failure(engine.error());
    }
    const std::set<std::string> wired = wiredNodes(effect);
    const std::set<std::string> running = wiredNodes(engine->effect);
    std::vector<Coverage> parts;
    for (const Node& node : effect.preset.nodes) {
        if (wired.contains(node.id)) {
            parts.push_back(layers.live ? coverBesideLive(node, *engine, target, running)
                                        : coverBaked(node, layers));
        } else if (node.type != exportNodeType && node.type != "reroute") {
            parts.push_back({node.id, false, Layer::Unsupported,
                             problem("export.unwired", "is bypassed, or not wired to the Display")});
        }
    }
    for (const Control& control : effect.preset.controls) {
        parts.push_back(layers.live ? coverControl(*engine, control.name)
                                    : Coverage{control.name, true, Layer::Baked});
    }
    for (const Control& control : engine->effect.preset.controls) {
        if (findNamed(effect.preset.controls, control.name) == nullptr) {
            parts.push_back(coverControl(*engine, control.name));
        }
    }
    return parts;
}

} // namespace seafire

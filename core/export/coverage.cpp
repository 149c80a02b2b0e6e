#include "core/export/coverage.h"

#include "core/export/controls.h"
#include "core/export/settings.h"
#include "core/preset/wiring.h"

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

Coverage coverBaked(const Node& node) {
    if (node.type == "detector/pointer") {
        return {node.id, false, Layer::Unsupported,
                problem("export.no-pointer", "nobody moves the pointer during a bake")};
    }
    return {node.id, false, Layer::Baked};
}

} // namespace

std::string_view layerName(Layer layer) {
    constexpr std::array<std::string_view, 4> names = {"live", "values", "baked", "unsupported"};
    return names.at(static_cast<size_t>(layer));
}

Result<std::vector<Coverage>> coverageOf(const Effect& effect, const Target& target) {
    const ExportSettings settings(effect);
    const bool live = hasLiveLayer(settings, target);
    const Result<EnginePlan> engine =
        compileForEngine(effect, livePipeline(settings, target), settings.integer("detector_slots"));
    if (!engine) {
        return failure(engine.error());
    }
    const std::set<std::string> wired = wiredNodes(effect);
    std::vector<Coverage> parts;
    for (const Node& node : effect.preset.nodes) {
        if (wired.contains(node.id)) {
            parts.push_back(live ? coverLive(node, target) : coverBaked(node));
        } else if (node.type != exportNodeType && node.type != "reroute") {
            parts.push_back({node.id, false, Layer::Unsupported,
                             problem("export.unwired", "is bypassed, or not wired to the Display")});
        }
    }
    for (const Control& control : effect.preset.controls) {
        const std::optional<Diagnostic> fixed = live ? whyFixed(*engine, control) : Diagnostic();
        parts.push_back(
            {control.name, true, fixed ? Layer::Baked : Layer::Live, fixed.value_or(Diagnostic())});
    }
    return parts;
}

} // namespace seafire

#pragma once

#include "gpu/checks/particle_effects_rig.h"
#include "tests/gpu/rigs/flow.h"
#include "tests/gpu/rigs/water.h"

namespace seafire::test {

/// A still tank with a block in it, under the pond's sky and with none of its sound.
inline Effect tankRig() {
    Effect effect = shipped("sound-pond");
    Preset& preset = effect.preset;
    std::erase_if(preset.nodes, [](const Node& node) {
        return node.type.starts_with("sound/") || node.id == "audio" || node.id == "apse" ||
               node.id == "panes";
    });
    std::erase_if(preset.wires, [&](const Wire& wire) {
        return preset.find(wire.from.node) == nullptr || preset.find(wire.to.node) == nullptr;
    });
    preset.controls.clear();
    preset.add("clock").values = {{"step_s", 0.03}};
    set(effect, {{"basin.file", "cube.obj"},
                 {"basin.scale", Numbers{0.5, 0.7, 0.4}},
                 {"basin.position", Numbers{0.5, 0.4, 0.3}},
                 {"basin.color", Numbers{0.8, 0.8, 0.8}},
                 {"box.center", Numbers{0, 0.6, 0}},
                 {"box.size", Numbers{2, 1, 2}},
                 {"box.cells", 12.0},
                 {"box.level", 0.6},
                 {"flip.iterations", 4.0},
                 {"flip.spills", "stay"},
                 {"view.distance", 3.0},
                 {"view.target_height", 0.5},
                 {"view.quality", "draft"},
                 {"view.aperture", 0.0},
                 {"view.color", Numbers{0.2, 0.3, 0.4}}});
    return effect;
}

/// A block of liquid collapses in it.
inline Effect sloshingRig() {
    Effect effect = tankRig();
    set(effect, {{"box.fill", "block"}});
    return effect;
}

/// The same as one surface, which glows.
inline Effect surfaceRig() {
    Effect effect = sloshingRig();
    set(effect, {{"view.draw", "surface"}});
    attach(effect, "sound/warm-zones", "view.colors", {{"level", 1.0}});
    return effect;
}

/// The same with a liquid that is thick enough for such coarse cells.
inline Effect oozingRig() {
    Effect effect = sloshingRig();
    attach(effect, "liquid", "flip.liquid", {{"liquid", "custom"}, {"viscosity", 1000.0}});
    return effect;
}

/// A jet falls outside a basin.
inline Effect spillingRig() {
    Effect effect = tankRig();
    set(effect, {{"basin.file", "pond.obj"},
                 {"basin.scale", Numbers{0.3, 1, 0.3}},
                 {"basin.position", Numbers{0, 0.1, 0}},
                 {"box.cells", 16.0}});
    attach(effect, "particles/emitter", "flip.emitters", {{"position", Numbers{0.85, 0.8, 0.85}}});
    return effect;
}

/// One of the rigs above with a position-based fluid in FLIP's place.
template <Effect (*Rig)()>
Effect withPbf() {
    Effect effect = Rig();
    effect.preset.find("flip")->type = "pbf";
    return effect;
}

/// A drop clings to a wall, in cells that are fine enough for its tension.
inline Effect clingingRig() {
    Effect effect = withPbf<sloshingRig>();
    set(effect, {{"clock.step_s", 0.002},
                 {"box.size", Numbers{0.024, 0.012, 0.012}},
                 {"box.block_size", Numbers{0.008, 0.008, 0.008}},
                 {"flip.top_speed", 0.5}});
    return effect;
}

/// The collapsing block glows and foams.
inline Effect sparklingRig() {
    Effect effect = sloshingRig();
    insertBeforeView(effect, "particles/glow", {{"shear_gain", 200.0}});
    insertBeforeView(effect, "particles/whitewater", {{"threshold", 0.3}, {"trapped_air", 10.0}});
    return effect;
}

/// Nothing for a node that belongs in another rig.
inline std::optional<Placement> pondPlacement(const NodeType& type) {
    static const std::map<std::string, Placement> placements = {
        {"mesh", {"", "beauty", {}, tankRig}},
        {"box", {"", "particles", {}, tankRig}},
        {"flip", {"", "velocity", {}, sloshingRig}},
        {"pbf", {"", "velocity", {}, withPbf<sloshingRig>}},
        {"scene-view", {"", "beauty", {}, sloshingRig}},
        {"particles/glow", {"", "glow", {}, sparklingRig}},
        {"particles/whitewater", {"", "whitewater", {}, sparklingRig}},
        {"particles/emitter", {"flip.emitters", "particles", {}, tankRig}},
        {"particles/drain",
         {"flip.drains", "particles", {{"position", Numbers{0, 0.3, 0}}, {"radius", 0.3}}, tankRig}}};
    if (const auto found = placements.find(type.name); found != placements.end()) {
        return found->second;
    }
    if (!type.outputs.empty() && type.outputs.front().type == "force3d") {
        return Placement{"flip.forces_3d", "velocity", {}, tankRig};
    }
    return type.name.starts_with("sound/") ? std::optional(Placement{"view.colors", "beauty", {}, tankRig})
                                           : std::nullopt;
}

inline Setting pondSetting(const std::string& type, const std::string& parameter) {
    static const std::map<std::string, Setting> settings = {
        {"mesh.file", {.changed = "pond.obj"}},
        {"box.cells", {.changed = 10.0}},
        {"box.software_cells", {.changed = 10.0}},
        {"box.held_by", {.changed = "box", .rig = spillingRig}},
        {"box.rotation", {.changed = Numbers{0, 20, 0}}},
        {"box.block_corner", {.rig = sloshingRig}},
        {"box.block_size", {.rig = sloshingRig}},
        {"mesh.rotation", {.changed = Numbers{0, 20, 0}}},
        {"flip.spills", {.buffer = "particles", .rig = spillingRig}},
        {"flip.spare", {{{"box.fill", "none"}}, "particles", 0.0, spillingRig}},
        {"flip.top_speed", {.changed = 0.5}},
        {"flip.courant", {.changed = 0.5}},
        {"flip.tolerance", {.changed = 0.5}},
        {"flip.iterations", {.changed = 1.0}},
        {"flip.viscosity_iterations", {.changed = 1.0, .rig = oozingRig}},
        {"particles/whitewater.slice_axis", {.asPicture = true}},
        {"pbf.contact_angle", {.rig = clingingRig}},
        {"pbf.spills", {.buffer = "particles", .rig = withPbf<spillingRig>}},
        {"pbf.spare", {{{"box.fill", "none"}}, "particles", 0.0, withPbf<spillingRig>}},
        {"pbf.top_speed", {.changed = 0.5}},
        {"pbf.courant", {.changed = 0.25}},
        {"particles/whitewater.pool", {.changed = 0.01}},
        {"particles/emitter.start", {.changed = 0.3}},
        {"particles/emitter.duration", {.changed = 0.1}},
        {"scene-view.aperture", {{{"it.quality", "normal"}}, "", 1.0}},
        {"pbf.viscosity_iterations", {.changed = 1.0, .rig = slimeRig}},
        {"scene-view.smoothing", {.rig = surfaceRig}},
        {"scene-view.haze", {.rig = surfaceRig}},
        {"scene-view.sparks", {.rig = surfaceRig}},
        {"scene-view.method", {.onlyPasses = true}},
        {"scene-view.quality", {.changed = "normal"}},
        {"sound/burst.threshold", {{{"it.level", 0.8}}}},
        {"sound/burst.bass", {.changed = 0.0}},
        {"sound/burst.mids", {{{"it.treble", 0.0}}, "", 0.0}},
        {"sound/burst.treble", {{{"it.mids", 0.0}}, "", 0.0}},
        {"sound/vortex.threshold", {{{"it.bass", 0.6}}}},
        // The rig's cells are coarse, and no force is finer than a few of them.
        {"sound/pulses.radius", {.changed = 0.6}},
        {"sound/ripples.wavelength", {.changed = 1.0}},
        {"sound/swell.wavelength", {.changed = 2.0}},
        {"sound/turbulence.size", {.changed = 1.0}},
        {"sound/vortex.radius", {.changed = 0.7}},
        {"mesh.finish", {{{"view.quality", "normal"}}}},
        {"mesh.up", {{{"it.file", "pond.obj"}}}},
    };
    const auto found = settings.find(type + "." + parameter);
    return found != settings.end() ? found->second : Setting();
}

} // namespace seafire::test

#pragma once

#include "tests/gpu/rigs/rig.h"

namespace seafire::test {

inline Effect flowRig() {
    Effect effect = shipped("bioluminescent-wake");
    effect.preset.add("clock");
    set(effect, {{"clock.step_s", 0.05},
                 {"flow_cells", 24.0},
                 {"dye_cells", 48.0},
                 {"flow.pressure_iterations", 3.0},
                 {"flow.contact_heat", 500.0},
                 {"walker.radius", 0.4},
                 {"glow.shear_gain", 100.0},
                 {"glow.contact_gain", 20.0},
                 {"glow.patch_size", 0.3},
                 {"look.height_mode", "imprint"},
                 {"look.height_scale", 0.05},
                 {"look.core_scale", 1.0},
                 {"landscape.sun_color", Numbers{1, 1, 1}},
                 {"landscape.sun_elevation", 35.0},
                 {"landscape.roughness", 0.3}});
    attach(effect, "mask/box", "flow.obstacles", {{"center", Numbers{0.7, 3.2}}});
    for (const char* id : {"lamp", "probe"}) {
        effect.preset.nodes.push_back({id, "emitter/shape", {}, {{"stimulus", 1.0}}});
        effect.preset.wires.push_back({{id, "emitter"}, {"glow", "emitters"}});
    }
    effect.preset.nodes.push_back({"spot", "mask/circle", {}, {{"center", Numbers{1, 1}}, {"radius", 0.7}}});
    effect.preset.wires.push_back({{"spot", "mask"}, {"probe", "shape"}});
    attach(effect, "mask/circle", "lamp.shape", {{"center", Numbers{3.3, 0.6}}});
    return effect;
}

inline const std::string paintedLine = "paint 0.4 1 1 3 2.5";
inline const std::string recordedLine = "0,a,1,1,0.1\n0.3,a,2,2,0.1";

inline Placement flowPlacement(const NodeType& type) {
    static const std::map<std::string, Placement> special = {
        {"clock", {"", "density"}},
        {"domain", {"", "density"}},
        {"tracking", {"", "density"}},
        {"flow", {"", "velocity"}},
        {"glow", {"", "density"}},
        {"look", {"", "composite"}},
        {"landscape", {"", "beauty"}},
        {"display", {"", "beauty"}},
        {"flat-view", {"display.scene", "beauty"}},
        {"detector/track", {"tracking.detectors", "density", {{"rows", recordedLine}, {"radius", 0.4}}}},
        {"emitter/image", {"glow.emitters", "density", {{"picture", "first.png"}}}},
        {"emitter/painted", {"glow.emitters", "density", {{"strokes", paintedLine}, {"stimulus", 1.0}}}},
        {"emitter/path", {"glow.emitters", "density", {{"length", 0.5}, {"width", 0.2}, {"stimulus", 1.0}}}},
        {"emitter/shape", {"glow.emitters", "density", {{"flicker", 0.5}, {"stimulus", 1.0}}}},
        {"mask/image", {"lamp.shape", "density", {{"picture", "first.png"}}}},
        {"mask/painted", {"lamp.shape", "density", {{"strokes", paintedLine}}}},
        {"signal/audio", {"probe.stimulus", "density", {{"recording", "bursts.wav"}}}},
        {"signal/maths", {"probe.stimulus", "density", {{"a", 0.9}, {"b", 0.6}}}},
        {"signal/remap", {"probe.stimulus", "density", {{"input", 0.7}}}},
        {"signal/sample", {"probe.stimulus", "density", {{"quantity", "x"}, {"gain", 0.25}}}},
        {"signal/vector", {"spot.center", "density"}}};
    static const std::map<std::string, Placement> byOutput = {
        {"detector", {"tracking.detectors", "density", {{"radius", 0.4}}}},
        {"force", {"flow.forces", "velocity"}},
        {"emitter", {"glow.emitters", "density"}},
        {"mask", {"lamp.shape", "density"}},
        {"number", {"probe.stimulus", "density"}},
        {"color", {"look.colors", "composite"}}};
    Placement placement =
        special.contains(type.name) ? special.at(type.name) : byOutput.at(type.outputs.front().type);
    placement.rig = flowRig;
    return placement;
}

inline Setting flowSetting(const std::string& type, const std::string& parameter) {
    const Values walls = {{"domain.sides", "wall"}, {"domain.ends", "wall"}, {"flow.viscosity", 0.05}};
    const Values sky = {{"it.placement", "sky"}, {"it.pitch", -20.0}, {"it.target_height", 1.5}};
    const Values horizon = {{"it.pitch", 3.0}, {"it.hills", 3.0}};
    static const std::map<std::string, Setting> settings = {
        {"tracking.max_speed", {.changed = 0.5}},
        {"tracking.full_depth", {.changed = 0.4}},
        {"tracking.rate", {.changed = 5.0}},
        {"flow.viscosity", {.changed = 0.01}},
        {"flow.viscosity_gain", {{{"it.viscosity", 1e-3}}}},
        {"flow.density", {.buffer = "pressure"}},
        {"flow.knee_speed", {.changed = 0.2}},
        {"flow.contact_heat", {.buffer = "heat"}},
        {"flow.cooling", {.buffer = "heat"}},
        {"flow.wall_friction", {walls}},
        {"flow.lid_speed", {walls}},
        {"flow.multigrid_cycles", {{{"it.pressure_solver", "multigrid"}}, "divergence", 1.0}},
        {"flow.multigrid_tolerance", {{{"it.pressure_solver", "multigrid"}}, "divergence", 0.5}},
        {"look.pigment", {{{"it.ambient_color", Numbers{1, 1, 1}}}}},
        {"look.height_mode", {.buffer = "height"}},
        {"look.height_scale", {.buffer = "height"}},
        {"look.imprint_softness", {.buffer = "height"}},
        {"look.imprint_refill", {.buffer = "height"}},
        {"look.imprint_heap", {.buffer = "height"}},
        {"look.obstacle_height", {.buffer = "height"}},
        {"landscape.altitude", {sky}},
        {"landscape.curtain_height", {sky}},
        {"landscape.curtain_color", {sky}},
        {"landscape.clouds", {horizon}},
        {"landscape.hills", {horizon}},
        {"landscape.stars", {sky, "", 100.0}},
        {"landscape.visibility", {horizon}},
        {"landscape.edge_fade", {.changed = 1.5}},
        {"landscape.glitter", {.changed = 100.0}},
        {"display.exposure", {.buffer = "picture"}},
        {"display.bleach", {{{"it.exposure", 3.0}}, "picture"}},
        {"display.vignette", {.buffer = "picture"}},
        {"detector/path.scatter", {{{"it.count", 3.0}}}},
        {"detector/track.file", {.changed = "track.csv"}},
        {"detector/track.rows", {.changed = "0,a,3,1,0.1\n0.3,a,2,2,0.1"}},
        {"emitter/shape.start", {.changed = 0.3}},
        {"emitter/shape.duration", {.changed = 0.3}},
        {"signal/audio.recording", {.changed = ""}},
        {"signal/audio.offset", {.changed = 0.2}},
        {"signal/audio.loop", {{{"it.offset", 0.8}}}},
        {"signal/audio.bass_top", {.changed = 1500.0}},
        {"signal/audio.treble_bottom", {.changed = 500.0}},
        {"signal/audio.live_bass", {{{"it.live", true}, {"it.live_bass", 0.2}}}},
        {"signal/audio.live_mids", {{{"it.live", true}, {"it.live_mids", 0.2}}}},
        {"signal/audio.live_treble", {{{"it.live", true}, {"it.live_treble", 0.2}}}},
        {"signal/audio.live_energy", {{{"it.live", true}, {"it.live_energy", 0.2}}}},
        {"signal/audio.gain", {.changed = 0.5}},
        {"signal/audio.release", {{{"it.loop", false}, {"it.offset", 0.8}}}},
        {"signal/keyframes.loop", {{{"it.keys", Points{{0, 0}, {0.3, 1}}}}}},
        {"signal/threshold.input", {.changed = 1.0}},
        {"signal/threshold.level", {.changed = -1.0}},
        {"signal/threshold.duration", {{{"it.input", 1.0}}}},
    };
    const auto found = settings.find(type + "." + parameter);
    Setting setting = found != settings.end() ? found->second : Setting();
    if (parameter == "heat") {
        setting.buffer = "heat";
    }
    if (parameter == "depth") {
        setting.changed = 0.01;
    }
    return setting;
}

} // namespace seafire::test

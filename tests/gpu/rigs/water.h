#pragma once

#include "tests/gpu/rigs/rig.h"

namespace seafire::test {

inline Effect coarse(const std::string& preset, const Values& values) {
    Effect effect = shipped(preset);
    effect.preset.add("clock");
    set(effect,
        {{"clock.step_s", 0.05}, {"flow_cells", 32.0}, {"dye_cells", 32.0}, {"domain.size", Numbers{4, 4}}});
    set(effect, values);
    return effect;
}

inline Effect wavesRig() {
    Effect effect = coarse("pool", {{"breeze.wavelength", 1.0},
                                    {"pointer.radius", 0.3},
                                    {"view.yaw", 0.0},
                                    {"view.pitch", 15.0},
                                    {"view.distance", 5.0},
                                    {"view.target", Numbers{0, 0}},
                                    {"view.field_of_view", 50.0}});
    attach(effect, "mask/box", "waves.obstacles", {{"center", Numbers{0.7, 3.2}}});
    return effect;
}

/// A dam breaks onto a beach.
inline Effect shallowRig() {
    Effect effect = coarse("shoreline", {{"beach.shore", Numbers{2, 1.5}},
                                         {"beach.slope", 0.1},
                                         {"beach.depth", 0.2},
                                         {"beach.bar_distance", 1.0},
                                         {"pointer.radius", 0.3},
                                         {"view.distance", 3.0},
                                         {"view.target", Numbers{0, 0}},
                                         {"sky.sun_color", Numbers{1, 1, 1}}});
    set(effect, {{"first_wave.center", Numbers{2, 1.2}},
                 {"first_wave.size", Numbers{2, 1}},
                 {"shallow.reservoir_level", 0.3}});
    return effect;
}

/// A tilted block is the bed and a pier, and another one sails round it.
inline Effect meshRig() {
    Effect effect = shallowRig();
    effect.preset.nodes.insert(
        effect.preset.nodes.end(),
        {{"block",
          "mesh",
          {},
          {{"file", "cube.obj"},
           {"origin", "base"},
           {"position", Numbers{0, -0.3, 0}},
           {"rotation", Numbers{25, 20, 0}}}},
         {"boat", "mesh", {}, {{"file", "cube.obj"}, {"origin", "base"}, {"scale", Numbers{1, 4, 0.5}}}},
         {"mooring", "signal/vector3", {}, {{"y", -0.1}}},
         {"bed", "terrain/mesh"},
         {"pier", "mask/mesh", {}, {{"height", 0.6}}},
         {"wake", "detector/mesh"}});
    effect.preset.wires.insert(effect.preset.wires.end(),
                               {{{"block", "mesh"}, {"bed", "mesh"}},
                                {{"block", "mesh"}, {"pier", "mesh"}},
                                {{"boat", "mesh"}, {"wake", "mesh"}},
                                {{"mooring", "vector"}, {"boat", "position"}},
                                {{"bed", "height"}, {"shallow", "terrain"}},
                                {{"pier", "mask"}, {"shallow", "obstacles"}},
                                {{"wake", "detector"}, {"tracking", "detectors"}}});
    attach(effect, "detector/path", "boat.follows");
    for (const char* reader : {"boat", "bed", "pier", "wake"}) {
        effect.preset.wires.push_back({{"domain", "domain"}, {reader, "domain"}});
    }
    return effect;
}

/// Nothing for a node that belongs in the flow's rig.
inline std::optional<Placement> waterPlacement(const NodeType& type) {
    static const std::map<std::string, Placement> placements = {
        {"liquid", {"", "beauty", {}, wavesRig}},
        {"waves", {"", "height", {}, wavesRig}},
        {"sky", {"", "beauty", {}, wavesRig}},
        {"water-view", {"", "beauty", {}, wavesRig}},
        {"shallow-water", {"", "height", {}, shallowRig}},
        {"disturbance/breeze", {"waves.disturbances", "height", {{"wavelength", 1.0}}, wavesRig}},
        {"disturbance/drop",
         {"waves.disturbances", "height", {{"radius", 0.25}, {"interval", 0.3}}, wavesRig}},
        {"disturbance/rain", {"waves.disturbances", "height", {{"radius", 0.25}}, wavesRig}},
        {"disturbance/wave-maker", {"waves.disturbances", "height", {{"irregularity", 0.5}}, wavesRig}},
        {"disturbance/spout", {"shallow.disturbances", "height", {{"rate", 30.0}}, shallowRig}},
        {"disturbance/drain", {"shallow.disturbances", "height", {{"rate", 30.0}}, shallowRig}},
        {"terrain/beach", {"", "height", {}, shallowRig}},
        {"terrain/mesh", {"", "level", {}, meshRig}},
        {"mask/mesh", {"", "height", {}, meshRig}},
        {"detector/mesh", {"", "tracking", {}, meshRig}},
        {"signal/vector3", {"", "tracking", {}, meshRig}},
        {"terrain/hills", {"shallow.terrain", "height", {}, shallowRig}},
        {"terrain/mound", {"shallow.terrain", "height", {}, shallowRig}},
        {"terrain/heightmap",
         {"shallow.terrain", "height", {{"picture", "first.png"}, {"high", 0.1}}, shallowRig}}};
    const auto found = placements.find(type.name);
    return found != placements.end() ? std::optional(found->second) : std::nullopt;
}

/// A column of slime sags in a position-based fluid.
inline Effect slimeRig() {
    Effect effect = shipped("validation/column-collapse");
    effect.preset.find("flip")->type = "pbf";
    set(effect, {{"step_s", 0.005},
                 {"box.cells", 24.0},
                 {"flip.top_speed", 1.0},
                 {"liquid", "custom"},
                 {"liquid.viscosity", 5.0},
                 {"liquid.elasticity", 400.0}});
    return effect;
}

inline Setting waterSetting(const std::string& type, const std::string& parameter) {
    const Values pictured = {{"it.source", "picture"}, {"it.picture", "first.png"}};
    static const std::map<std::string, Setting> settings = {
        {"liquid.density", {{{"it.tension", 1.0}}, "height", 50.0}},
        {"liquid.viscosity", {.buffer = "height", .changed = 10.0}},
        {"liquid.tension", {{{"it.density", 50.0}}, "height", 1.0}},
        {"liquid.elasticity", {.buffer = "particles", .rig = slimeRig}},
        {"liquid.relaxation", {.buffer = "particles", .changed = 0.01, .rig = slimeRig}},
        {"liquid.index_page", {.changed = "dim.yml"}},
        {"liquid.absorption_page", {.changed = "dim.yml"}},
        {"liquid.abbe", {.changed = 5.0}},
        {"terrain/mesh.ceiling", {.changed = 0.2}},
        {"mask/mesh.texels", {.changed = 8.0}},
        {"detector/mesh.level", {.changed = 1.0}},
        {"detector/mesh.force", {.buffer = "height"}},
        {"detector/mesh.color", {.buffer = "beauty"}},
        {"signal/vector3.y", {.changed = -0.5}},
        {"waves.margin", {{{"domain.sides", "open"}}}},
        {"waves.depth", {.changed = 0.1}},
        {"waves.viscosity_gain", {.changed = 1e4}},
        {"waves.start_waves", {{{"it.start_height", 0.05}}}},
        {"sky.source", {{{"it.picture", "first.png"}}}},
        {"sky.picture", {pictured}},
        {"sky.turn", {pictured}},
        {"sky.strength", {pictured}},
        {"sky.stars", {{{"view.pitch", -20.0}, {"view.target_height", 2.0}}, "", 100.0}},
        {"water-view.ripple_size", {{{"it.ripples", 0.2}}}},
        {"disturbance/spout.radius", {.changed = 0.6}},
        {"disturbance/drain.radius", {.changed = 0.6}},
        {"water-view.foam_size", {.rig = shallowRig}},
        {"shallow-water.foam", {.buffer = "foam"}},
        {"shallow-water.foam_life", {.buffer = "foam"}},
        {"shallow-water.drying", {{{"it.soaking", 1.0}}, "wetness", 0.1}},
        {"shallow-water.viscosity_gain", {.changed = 1e4}},
        {"shallow-water.top_speed", {.changed = 0.1}},
        {"shallow-water.top_depth", {.changed = 0.05}},
        {"shallow-water.contact_angle", {{{"liquid.liquid", "custom"}, {"liquid.density", 50.0}}}},
    };
    const auto found = settings.find(type + "." + parameter);
    Setting setting = found != settings.end() ? found->second : Setting();
    if (type == "liquid" && parameter != "liquid") {
        setting.values["it.liquid"] = "custom";
    }
    if (type == "liquid" && parameter == "liquid") {
        setting.values["it.density"] = 500.0;
        setting.values["it.index"] = 1.2;
    }
    if (parameter == "start" || parameter == "duration") {
        setting.changed = 0.4;
    }
    return setting;
}

} // namespace seafire::test

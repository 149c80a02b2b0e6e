#pragma once

#include "gpu/checks/bench.h"

#include <fmt/core.h>
#include <glm/glm.hpp>

/// What the checks of the Scene view set their cases up with.
namespace seafire::darkroom {

constexpr glm::ivec2 size(240, 160);
constexpr int red = 0;
constexpr int green = 1;
constexpr int alpha = 3;
inline const Numbers black = {0, 0, 0};

/// An empty, unlit world under a level camera, which looks along -z at the origin.
inline Effect darkRoom(const Bench& bench, const Values& values) {
    Effect effect = bench.open("sound-pond");
    effect.preset = {};
    effect.preset.add("display").values = {{"bloom", 0.0}};
    const std::string view = attach(effect, "scene-view", "display.scene",
                                    {{"quality", "normal"},
                                     {"floor", "none"},
                                     {"pitch", 0.0},
                                     {"variation", 0.0},
                                     {"gloss", 0.0},
                                     {"spill", 0.0}});
    attach(effect, "sky", view + ".sky",
           {{"sun_color", black}, {"zenith_color", black}, {"horizon_color", black}, {"clouds", 0.0}});
    for (const auto& [name, value] : values) {
        set(effect, {{name.find('.') == std::string::npos ? fmt::format("{}.{}", view, name) : name, value}});
    }
    return effect;
}

inline std::string viewOf(const Effect& effect) {
    return effect.preset.sources({"display", "scene"}).front().node;
}

inline void addCube(Effect& effect, glm::dvec3 center, glm::dvec3 sides, const std::string& finish,
                    const Numbers& color) {
    attach(effect, "mesh", viewOf(effect) + ".scenery",
           {{"file", "cube.obj"},
            {"position", Numbers{center.x, center.y, center.z}},
            {"scale", Numbers{sides.x, sides.y, sides.z}},
            {"finish", finish},
            {"color", color},
            {"roughness", finish == "glass" ? 0.0 : 1.0}});
}

/// Pixels to a radian at the picture's centre.
inline double focalLength(double fieldOfView) {
    return size.y / 2.0 / std::tan(glm::radians(fieldOfView / 2));
}

/// The orbit camera stays a fiftieth of its distance above the ground, so these cases are set higher.
constexpr double height = 20;

} // namespace seafire::darkroom

#pragma once

#include "core/files.h"
#include "core/preset/preset.h"

#include <fmt/core.h>

#include <glm/gtc/quaternion.hpp>

namespace seafire {

/// The text of an OBJ: a cuboid that stands on the origin, with or without its top, turned about y.
inline std::string cuboidObj(glm::dvec3 size, bool open = false, double degrees = 0) {
    std::string text;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::dvec3 place = glm::angleAxis(glm::radians(degrees), glm::dvec3(0, 1, 0)) *
                                 (size * glm::dvec3(corner % 2 - 0.5, corner / 2 % 2, corner / 4 % 2 - 0.5));
        text += fmt::format("v {} {} {}\n", place.x, place.y, place.z);
    }
    return text + "f 1 2 6 5\nf 1 3 4 2\nf 5 6 8 7\nf 1 5 7 3\nf 2 4 8 6\n" + (open ? "" : "f 3 7 8 4\n");
}

/// The Mesh "mesh" as scenery, in a Scene view "view" with no floor.
inline Preset sceneryPreset(const std::string& file) {
    return {.nodes = {{"mesh", "mesh", {0, 0}, {{"file", file}}},
                      {"sky", "sky", {520, 300}},
                      {"view",
                       "scene-view",
                       {780, 0},
                       {{"floor", "none"}, {"yaw", 30.0}, {"distance", 6.0}, {"target_height", 0.5}}},
                      {"display", "display", {1040, 0}}},
            .wires = {{{"mesh", "mesh"}, {"view", "scenery"}},
                      {{"sky", "sky"}, {"view", "sky"}},
                      {{"view", "scene"}, {"display", "scene"}}}};
}

/// The same as the wall of the Box "box", on a grid small enough for a software renderer.
inline Preset pondPreset(const std::string& file) {
    Preset preset = sceneryPreset(file);
    preset.nodes.push_back({"box", "box", {260, 0}, {{"cells", 12.0}}});
    preset.nodes.push_back({"flip", "flip", {520, 0}});
    preset.wires.front().to = {"box", "walls"};
    preset.wires.push_back({{"box", "tank"}, {"flip", "tank"}});
    preset.wires.push_back({{"flip", "particles"}, {"view", "particles"}});
    return preset;
}

inline glm::dvec3 tripleOf(const Value& value) {
    const auto& numbers = std::get<Numbers>(value);
    return {numbers.at(0), numbers.at(1), numbers.at(2)};
}

} // namespace seafire

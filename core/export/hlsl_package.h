#pragma once

// What the Unity and Unreal packages have in common.

#include "core/export/package.h"

namespace seafire {

/// "SeafireNightSea": the name of the namespace or module, and the start of every class's.
std::string codeName(const Names& names);

/// Copies the files under data/export/`folder`. They are real code about an effect called "Effect", so that
/// linters can read them, and here they take `name` instead.
Status writeRenamed(OutputFolder& output, const std::string& folder, const std::string& prefix,
                    const std::string& name);

/// A control's help, with its unit.
std::string tooltipOf(const LiveControl& control);

/// The constants that a player shader needs, each declared after `qualifier`.
std::string flipbookConstants(const Flipbook& flipbook, std::string_view qualifier, bool vGrowsUp);

/// Where things stand in a sample scene, in metres: x to the right, y up and z ahead.
struct SampleStage {
    glm::vec3 effect{0};
    glm::vec3 orbit{0};
    float orbitRadius = 0;
    glm::vec3 card{0}; ///< The centre of the flipbook.
    glm::vec3 camera{0};
    float cameraPitch = 0; ///< Degrees upwards.
    float sunlight = 0;    ///< 1 is day.
};

SampleStage stageOf(const Package& package);

} // namespace seafire

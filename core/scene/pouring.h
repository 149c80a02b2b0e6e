#pragma once

#include "core/scene/survey.h"
#include "core/scene/tank.h"

namespace seafire {

/// Where liquid at rest would be, by the clear nodes of a lattice.
struct Pouring {
    struct Leak {
        int node = 0;
        /// The height up to which the walls hold, unless the hole is in their floor.
        std::optional<float> sill;
    };

    Flags room; ///< Where liquid may ever go. All else is solid.
    Flags wet;
    Flags expected; ///< Also where more liquid would gather.
    std::optional<Leak> leak;
};

/// `level` is a height in the lattice. Without one, nothing is wet.
Pouring pour(const SceneSurvey& survey, std::optional<float> level, Holder holder);

} // namespace seafire

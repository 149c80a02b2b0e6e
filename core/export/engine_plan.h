#pragma once

#include "core/preset/effect.h"

namespace seafire {

/// A Plan as an engine runs it, with the text of each of its passes' kernels.
struct EnginePlan {
    Effect effect; ///< With the tier's values in it.
    Plan plan;
    int engineSlots = 0;
    PassList passes;             ///< Init, shift, step and view, one after another.
    std::array<int, 5> starts{}; ///< Of those four, and then the end.
    std::vector<std::string> sources;
};

Result<EnginePlan> compileForEngine(Effect effect, Pipeline pipeline, int engineSlots);

} // namespace seafire

#pragma once

#include "gpu/checks/bench.h"

namespace seafire {

/// The dam break's preset without its dam: a dry, level, walled square of 4 m and 64 cells, with no friction.
Effect shallowBasin(const Bench& bench, const Values& values = {});

/// Checks of shallow water that need no closed form: pipelines, repeats, edits and extremes.
std::vector<Check> shallowFaultChecks();

} // namespace seafire

#pragma once

#include "core/nodes/library.h"

namespace seafire {

// What both programs' command lines do to a preset. An error names the argument at fault.

/// Each is NODE=TYPE. Returns what replaceType() could not keep.
Result<Diagnostics> applyReplacements(Preset& preset, const Library& library,
                                      const std::vector<std::string>& replacements);

/// Each is NAME=VALUE. The first export setting brings its node with it.
Status applySettings(Preset& preset, const Library& library, const std::vector<std::string>& settings);

} // namespace seafire

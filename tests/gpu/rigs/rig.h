#pragma once

#include "gpu/checks/bench.h"
#include "tests/support.h"

namespace seafire::test {

/// Where a node goes in the rig, and where its parameters must show.
struct Placement {
    std::string input; ///< Empty for a node that the rig has already.
    std::string buffer;
    Values values;
    Effect (*rig)() = nullptr;
};

/// What a parameter needs in order to matter, where the rig alone does not give it.
struct Setting {
    Values values; ///< By "node.parameter", with "it" for the node under test.
    std::string buffer;
    std::optional<Value> changed;
    Effect (*rig)() = nullptr;
    bool onlyPasses = false; ///< It is meant to give the same picture by other passes.
    bool asPicture = false;  ///< It changes how the buffer is shown, and not its values.
};

} // namespace seafire::test

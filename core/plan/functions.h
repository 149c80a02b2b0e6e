#pragma once

#include "core/solvers/solvers.h"

namespace seafire {

/// Adds a leaf node to Plan::functions, and gives a FunctionPort.
Built buildFunction(const NodeBuilder& node);

/// Once every node is built: adds the pass that evaluates the signals, and lets each pass read the signals
/// and textures that its functions need.
Status linkFunctions(Plan& plan, const Library& library);

} // namespace seafire

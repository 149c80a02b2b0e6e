#pragma once

#include "core/solvers/solvers.h"

namespace seafire {

Built buildPbf(const NodeBuilder& node);

} // namespace seafire

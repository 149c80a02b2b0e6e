#pragma once

#include "core/solvers/water/water.h"

namespace seafire {

/// Appends the view passes that refract one beam of sunlight a texel of the domain's fine grid, and returns
/// the map of where it lands. `scope` is the Water view's, and `slope` the surface's.
FieldId addCaustics(const NodeBuilder& node, Scope scope, const WaterPort& water, FieldId slope);

} // namespace seafire

#pragma once

#include "core/scene/lattice.h"

namespace seafire {

/// Keeps the sign of each value, the values beside a change of sign, and the positive ones below `trusted`.
/// The rest become the distance from those, so that faces within a solid leave no trace.
std::vector<float> redistanced(const Lattice& lattice, std::vector<float> values, float trusted);

} // namespace seafire

#pragma once

#include "core/solvers/solvers.h"

namespace seafire {

/// Adds the passes that follow a detector for a mesh that is `length` long, and returns the field of one
/// texel that kernels/scene/ride.glsl writes.
Result<FieldId> addRide(const NodeBuilder& node, const DetectorPort& detector, float length);

} // namespace seafire

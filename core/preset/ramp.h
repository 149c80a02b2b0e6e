#pragma once

#include "core/preset/value.h"

namespace seafire {

/// The colour at `at`, in linear light. Level before the first stop and after the last.
std::array<double, 3> sampleRamp(const Ramp& ramp, double at);

/// The same ramp for a GPU, which blends only linearly: each OKLab span becomes several short linear ones.
Ramp linearised(const Ramp& ramp);

} // namespace seafire

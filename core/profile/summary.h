#pragma once

#include "core/profile/timing.h"

#include <span>

namespace seafire {

/// Zero for no values.
double median(std::vector<double> values);

/// The median of each figure over steps that ran the same stages.
StepTiming medianOf(std::span<const StepTiming> steps);

} // namespace seafire

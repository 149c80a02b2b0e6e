#pragma once

#include "core/plan/plan.h"

namespace seafire {

inline constexpr int maxDetectorSlots = 1024;

inline constexpr int vectorsPerDetection = 3;

void appendDetection(std::vector<glm::vec4>& vectors, const Detection& detection);

/// The Inputs uniform block at the end of a step: the clock, the window at rest, and every detection.
std::vector<glm::vec4> packInputs(const Plan& plan, int64_t step, const Pointer& pointer);

} // namespace seafire

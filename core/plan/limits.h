#pragma once

#include "core/plan/plan.h"

namespace seafire {

/// Refuses a Plan that its pipeline cannot run, or that would keep a GPU from ever finishing a step.
Status checkLimits(const Plan& plan);

} // namespace seafire

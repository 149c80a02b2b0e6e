#pragma once

#include "core/plan/plan.h"

#include <set>

namespace seafire {

/// The view passes between what a step leaves and the `wanted` fields, in their order.
PassList viewPassesBehind(const Plan& plan, std::set<FieldId> wanted);

} // namespace seafire

#pragma once

#include "core/export/engine_plan.h"
#include "core/export/live.h"

namespace seafire {

/// Why an engine cannot change a control while it runs, if it cannot.
std::optional<Diagnostic> whyFixed(const EnginePlan& engine, const Control& control);

/// The controls that an engine can change.
std::vector<LiveControl> liveControls(const EnginePlan& engine);

/// Where each control lands in a tier's values, as the manifest's `bindings`.
Result<Json> bindControls(const EnginePlan& engine, const std::vector<LiveControl>& controls);

} // namespace seafire

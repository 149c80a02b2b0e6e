#pragma once

#include "app/cli/command.h"
#include "core/profile/capture.h"

namespace seafire::cli {

/// A table of stages for each run.
Reply describeRuns(const Capture& capture);
/// The runs side by side, each against the first.
Reply describeComparison(const Capture& capture);

} // namespace seafire::cli

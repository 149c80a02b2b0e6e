#pragma once

#include "gpu/jobs/start.h"

namespace seafire {

/// How well the last step's projection removed divergence, over liquid cells.
struct Divergence {
    double rmsBefore = 0; ///< In 1/s.
    double rmsAfter = 0;
};

/// Nothing for a Plan without a pressure solve. It waits for the GPU.
std::optional<Divergence> measureDivergence(Simulation& simulation);

struct ProfileJob {
    Pipeline pipeline = Pipeline::Reference;
    int warmUpSteps = 120;
    int steps = 600;
};

struct Profile {
    Pipeline pipeline = Pipeline::Reference;
    int dispatches = 0;
    size_t memoryBytes = 0;
    StepTiming typical; ///< Medians. The totals come from a run with the stage timers off.
    std::optional<double> divergenceRms;
    std::optional<double> residual; ///< Nothing if there was no divergence to remove.
    std::vector<StepTiming> steps;  ///< The run with the stage timers on.
};

/// Times the same steps twice, from the same warmed-up state: as a whole, and stage by stage.
Result<Profile> profile(const Effect& effect, const Device& device, const ProfileJob& job);

} // namespace seafire

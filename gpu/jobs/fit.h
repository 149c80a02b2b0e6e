#pragma once

#include "core/profile/fit.h"
#include "gpu/jobs/progress.h"
#include "gpu/jobs/start.h"

namespace seafire {

struct FitJob {
    Pipeline pipeline = Pipeline::Reference;
    int steps = 30; ///< Long enough for a flow to form, and too short for chaos to swamp the errors.
    Progress progress;
};

/// Measures the cost and the error of every candidate of planSearch().
Result<std::vector<Candidate>> measureCandidates(const Effect& effect, const Device& device,
                                                 const FitJob& job);

} // namespace seafire

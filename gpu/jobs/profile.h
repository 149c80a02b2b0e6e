#pragma once

#include "core/profile/capture.h"
#include "gpu/jobs/progress.h"
#include "gpu/jobs/start.h"

namespace seafire {

struct Variant {
    std::string label;
    Effect effect;
    Pipeline pipeline = Pipeline::Reference;
};

struct ProfileJob {
    std::vector<Variant> variants;
    int warmUpSteps = 120;
    int steps = 600;
    std::vector<std::string> drawn; ///< Buffers whose view passes are timed as if each step ran them.
    Progress progress;
    /// Records a picture and the velocity, at the cost of more programs and a read-back.
    bool pictured = true;
};

/// Runs the variants in turns of a few steps each, so that they share any change in the machine's speed.
/// It times the same steps twice, from the same warmed-up state: as a whole, and stage by stage.
Result<Capture> profile(const ProfileJob& job, const Device& device);

} // namespace seafire

#pragma once

#include "core/diagnostic.h"
#include "core/plan/plan.h"
#include "core/profile/node_cost.h"
#include "core/profile/stages.h"

namespace seafire {

/// What the panels need to know about the last compile, and about the Plan that is running after it.
struct Outline {
    Diagnostics problems;             ///< Unless empty, the rest describes the last good Plan.
    std::optional<Diagnostic> fault;  ///< Where the running Plan first made a NaN or an infinity.
    Diagnostics warnings;             ///< What an artist should know, though the Plan runs.
    std::vector<std::string> buffers; ///< Empty when there is no Plan.
    Projection projection;
    std::shared_ptr<const ShownScene> scene; ///< Null if there is no mesh or box.
    Pipeline pipeline = Pipeline::Reference;
    double stepSeconds = 1.0 / 60;
    bool stirrable = false; ///< Whether a Pointer node is wired in.
    CostSharing sharing;
    std::vector<StageFacts> stages;
    size_t stepBytes = 0; ///< The memory of all the fields that a step touches.
    std::shared_ptr<const Soundtrack> sound;
};

/// All that nodes should wear.
inline Diagnostics problemsAndFault(const Outline& outline) {
    Diagnostics all = outline.problems;
    if (outline.fault) {
        all.push_back(*outline.fault);
    }
    return all;
}

} // namespace seafire

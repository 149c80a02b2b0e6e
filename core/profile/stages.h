#pragma once

#include "core/plan/plan.h"

namespace seafire {

/// What the Plan says about one row of the profiler.
struct StageFacts {
    std::string name;
    std::string node;               ///< That of its first operation, as in StageTiming.
    std::vector<std::string> nodes; ///< A fused pass can cover several.
    std::string subsystem;          ///< "detection", "tracking" or "solver".
    int dispatches = 0;
    size_t bytesMoved = 0;           ///< If each dispatch read and wrote each of its fields once.
    size_t memoryBytes = 0;          ///< Of the fields that it touches, which other stages may share.
    std::vector<std::string> writes; ///< Field names.
};

inline constexpr std::string_view detectionStage = "detect";

/// The stages in a row's name, of which a fused pass has several. See Pass::stage().
std::vector<std::string> stagesOfRow(std::string_view row);

/// The rows of a step, in the order of StepTiming::stages.
std::vector<StageFacts> describeStages(const Plan& plan);

} // namespace seafire

#pragma once

#include "core/profile/capture.h"

namespace seafire {

inline constexpr int64_t stepsInAnHour = 60 * 60 * 60;

/// Detection, a stage of the node `tracking`, and the rest of the node `flow`.
inline std::vector<StageFacts> madeUpStages(int count) {
    std::vector<StageFacts> stages = {{.name = std::string(detectionStage), .subsystem = "detection"}};
    for (int index = 1; index < count; ++index) {
        const std::string node = index == 1 ? "tracking" : "flow";
        stages.push_back({"stage " + std::to_string(index),
                          node,
                          {node},
                          index == 1 ? "tracking" : "solver",
                          1,
                          static_cast<size_t>(index) * 1'000'000});
    }
    return stages;
}

/// On the GPU the stages take 0.1 ms, 0.2 ms and so on, and 0.05 ms is left over. With stage timers off a
/// step takes 0.9 ms. `gpuScale` multiplies all of these.
inline StepTiming madeUpStep(int64_t step, int stages, bool byStage, double gpuScale = 1) {
    constexpr double cpuMs = 0.01;
    StepTiming timing{step, static_cast<double>(step) * 16, 0.9 * gpuScale, cpuMs * stages};
    if (byStage) {
        double clock = 0;
        for (int index = 0; const StageFacts& stage : madeUpStages(stages)) {
            const double gpuMs = 0.1 * (index + 1) * gpuScale;
            timing.stages.push_back({stage.name, stage.node, stage.dispatches, gpuMs, cpuMs});
            timing.slices.push_back({index, cpuMs * index, cpuMs * (index + 1), clock, clock + gpuMs});
            clock += gpuMs;
            ++index;
        }
        timing.gpuMs = clock + 0.05 * gpuScale;
    }
    return timing;
}

} // namespace seafire

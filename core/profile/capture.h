#pragma once

#include "core/files.h"
#include "core/profile/stages.h"
#include "core/profile/summary.h"

namespace seafire {

inline constexpr int captureFormatVersion = 1;
inline constexpr std::string_view captureExtension = ".seafire-capture";

/// One variant of a preset, measured on one device.
struct ProfileRun {
    std::string label;
    std::string device;
    bool software = false; ///< Timed by the wall clock.
    std::string pipeline;
    size_t memoryBytes = 0;
    std::vector<StageFacts> stages;
    std::vector<StepTiming> totals; ///< Steps with the stage timers off.
    std::vector<StepTiming> steps;  ///< The same steps with them on. Their rows match `stages`.

    std::optional<double> divergenceRms;
    std::optional<double> residual; ///< Nothing if there was no divergence to remove.
    Image velocity;                 ///< After the warm-up, on a small grid. Empty if it was not recorded.
    Picture picture;                ///< The composite at the same moment.

    [[nodiscard]] int dispatches() const;
    /// `cost` is &StepTiming::gpuMs or cpuMs. It comes from `totals`, or from `steps` if there are none.
    [[nodiscard]] Percentiles whole(double StepTiming::*cost) const;
    [[nodiscard]] Percentiles stageCost(size_t row, double StageTiming::*cost) const;
    /// The median step with stage timers on, less the medians of its stages.
    [[nodiscard]] double unaccountedMs(double StepTiming::*whole, double StageTiming::*part) const;
    /// What the stage timers add to a step's GPU time, for each stage.
    [[nodiscard]] double timerOverheadMs() const;
};

/// Runs that can be saved, and compared with those of another day or machine. The first is the baseline.
using Capture = std::vector<ProfileRun>;

std::string formatCapture(const Capture& capture);
Result<Capture> parseCapture(std::string_view text);
Result<Capture> loadCapture(const Path& path);

} // namespace seafire

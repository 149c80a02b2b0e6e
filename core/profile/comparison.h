#pragma once

#include "core/profile/capture.h"

namespace seafire {

/// The same work in each run. Where one run fuses stages, the others' are added up to match it; a fused
/// pass is never split.
struct ComparedRow {
    std::string name;
    std::vector<std::optional<Percentiles>> gpu; ///< By run. Nothing where a run lacks the work.
    std::vector<std::optional<Percentiles>> cpu;

    /// A run's GPU cost against the first run's.
    [[nodiscard]] Ratio ratio(size_t run) const;
};

/// The stages in order, and last of all the whole step.
std::vector<ComparedRow> compareStages(const Capture& capture);

/// The RMS difference of two velocity fields over the second's RMS, sampled at the second's cells.
/// Nothing if either is missing, or if the second is at rest.
std::optional<double> velocityError(const Image& velocity, const Image& baseline);

/// Black where the two agree, and four times the difference elsewhere. Empty if either is.
Picture differencePicture(const Picture& picture, const Picture& baseline);

} // namespace seafire

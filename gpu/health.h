#pragma once

#include "gpu/simulation.h"

namespace seafire {

/// The state after the last step, in a few numbers. Without a pressure solve they are NaN.
struct Health {
    bool finite = true;
    double divergenceBefore = 0; ///< The RMS over liquid cells in 1/s, before and after projection.
    double divergenceAfter = 0;
    double courant = 0; ///< The most cells that the liquid crosses in one substep.

    /// Nothing if there was no divergence to remove.
    [[nodiscard]] std::optional<double> residual() const {
        return divergenceBefore > 0 ? std::optional(divergenceAfter / divergenceBefore) : std::nullopt;
    }
};

/// Sums on the GPU and reads two texels back, for which it waits. The divergence before projection is
/// scratch, so it means something only straight after a step.
Health measureHealth(Simulation& simulation);

} // namespace seafire

#pragma once

#include "core/nodes/library.h"

namespace seafire {

/// One choice of grids and pressure solve.
struct Candidate {
    std::string label;
    std::map<std::string, Value> values; ///< By "node.parameter".
    double gpuMs = 0;
    double error = 0; ///< The RMS distance of its velocity from a converged solve's, over the latter.
    double drift = 0; ///< See driftOf(): of its dye or its particles, from the preset's own.

    /// Only then can it be a tier.
    [[nodiscard]] bool keepsTheEffect() const { return drift <= 0.1; }
};

struct FitSearch {
    Candidate converged; ///< On a finer grid than any other.
    std::vector<Candidate> candidates;
};

/// Grids around the preset's own, for a Flow each with several pressure solves. All keep the domain's size in
/// metres and the length of a step. On a `software` renderer a Box's own grid is within its `software_cells`.
Result<FitSearch> planSearch(const Preset& preset, const Library& library, bool software);

/// Of the candidates that keep the effect, those that no other beats in both cost and error, cheapest first.
std::vector<Candidate> paretoFront(std::vector<Candidate> candidates);

/// Low, medium and high, in that order. High is the most exact within the budget, low the cheapest, and
/// medium the most exact up to half-way between their costs.
Result<std::vector<Candidate>> chooseTiers(const std::vector<Candidate>& candidates, double budgetMs);

/// Replaces the preset's tiers with the three of chooseTiers().
void storeTiers(Preset& preset, const std::vector<Candidate>& chosen);

} // namespace seafire

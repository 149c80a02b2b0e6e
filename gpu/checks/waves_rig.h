#pragma once

#include "gpu/checks/bench.h"

#include <array>

namespace seafire {

inline constexpr std::array<const char*, 2> waveMethods = {"spectral", "long-wave"};

/// Level, undamped water between walls, 4 m by 1 m on 64 by 16 cells unless `values` say otherwise.
Effect stillPool(const Bench& bench, const Values& values = {});

Image heightOf(Simulation& simulation);
Image heightAt(Simulation& simulation, double seconds);

/// The columns from `first` up to but excluding `last`.
Image columnsOf(const Image& image, int first, int last);
std::vector<double> rowOf(const Image& image, int y);
/// The fractional indices at which `series` passes through `level`.
std::vector<double> crossingsOf(const std::vector<double>& series, double level = 0);

/// Edges, obstacles, contacts and disturbances.
std::vector<Check> waveSourceChecks();
/// Pipelines, repeats and extremes.
std::vector<Check> waveFaultChecks();

} // namespace seafire

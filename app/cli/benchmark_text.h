#pragma once

#include "core/profile/benchmark_result.h"

namespace seafire::cli {

/// A row for each pipeline and a line for each target, under the device and the columns where those change.
std::string describeResult(const BenchmarkResults& all, size_t index);
/// How many targets are met, and which cases miss one.
std::string describeOutcome(const BenchmarkResults& all);

} // namespace seafire::cli

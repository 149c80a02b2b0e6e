#pragma once

#include "core/profile/benchmark_case.h"

namespace seafire {

/// One case, measured on one device.
struct BenchmarkResult : BenchmarkHeading {
    std::string renderer;
    bool software = false;
    int warmUpSteps = 0;
    int steps = 0;
    Json runs = Json::array(); ///< One for each pipeline, as the profile command writes them.

    /// Of the whole step, or summed over the rows that `stage` names. NaN if it was not measured.
    [[nodiscard]] double figure(Pipeline pipeline, const std::string& key,
                                const std::string& stage = {}) const;
};

using BenchmarkResults = std::vector<BenchmarkResult>;

struct Verdict {
    double value = 0;
    std::optional<bool> met; ///< Nothing on a software renderer. A figure that was not measured misses.
};

/// `all` holds the case that the target is held against, if it ran.
Verdict judge(const BenchmarkTarget& target, const BenchmarkResult& result, const BenchmarkResults& all);

/// One JSON object in three parts. Each case is a line of its own, so a file that was cut off can be read.
std::string formatResultsStart();
std::string formatResult(const BenchmarkResults& all, size_t index);
/// `members` become keys beside "cases".
std::string formatResultsEnd(const Json& members);

/// Of a file that was cut off, the cases that are whole.
Result<BenchmarkResults> loadBenchmarkResults(const Path& file);

/// An SVG of GPU time against size, on logarithmic axes. It needs no other file.
std::string formatBenchmarkPlot(const BenchmarkResults& results);

} // namespace seafire

#include "app/cli/benchmark_text.h"

#include "core/profile/summary.h"

#include <fmt/core.h>

#include <cmath>

namespace seafire::cli {
namespace {

constexpr std::string_view columns = "  {:<10}{:>12}{:>12}{:>12}{:>10}{:>11}{:>16}\n";

std::string shown(double figure, int digits = 3) {
    return std::isnan(figure) ? "-" : fmt::format("{:.{}g}", figure, digits);
}

std::string rowOf(const BenchmarkResult& result, Pipeline pipeline) {
    constexpr int allDigits = 9;
    const auto figure = [&](const char* key) { return result.figure(pipeline, key); };
    return fmt::format(columns, pipelineName(pipeline), formatMs(figure("gpu_ms")),
                       formatMs(figure("cpu_ms")), shown(figure("dispatches"), allDigits),
                       fmt::format("{:.1f}", figure("memory_bytes") / (1 << 20)), shown(figure("residual")),
                       shown(figure("divergence_rms")));
}

std::string lineOf(const BenchmarkTarget& target, const Verdict& verdict) {
    constexpr int digits = 4;
    std::string what = target.figure + (target.stage.empty() ? "" : " of " + target.stage);
    if (target.figure == "speed_up") {
        what += " over " + (target.against.empty() ? "its own" : target.against + "'s") + " reference";
    } else if (!target.against.empty()) {
        what += " over " + target.against + "'s";
    }
    const std::string_view judged = verdict.met.value_or(false) ? "met" : "MISSED";
    return fmt::format("  {:<10}{}: {}, {} {}\n", verdict.met ? judged : "unjudged", what,
                       shown(verdict.value, digits), target.atLeast ? "at least" : "at most",
                       shown(target.limit, digits));
}

} // namespace

std::string describeResult(const BenchmarkResults& all, size_t index) {
    const BenchmarkResult& result = all.at(index);
    std::string text;
    if (index == 0 || all[index - 1].renderer != result.renderer) {
        text =
            result.renderer + (result.software ? " (software, timed by the wall clock)\n" : "\n") +
            fmt::format(columns, "", "GPU ms", "CPU ms", "dispatches", "MiB", "residual", "divergence_rms");
    }
    text += fmt::format("\n{}: {}\n", result.name, result.description) + rowOf(result, Pipeline::Tuned) +
            rowOf(result, Pipeline::Reference);
    for (const BenchmarkTarget& target : result.targets) {
        text += lineOf(target, judge(target, result, all));
    }
    return text;
}

std::string describeOutcome(const BenchmarkResults& all) {
    int judged = 0;
    int met = 0;
    std::vector<std::string> missing;
    for (const BenchmarkResult& result : all) {
        const int missedBefore = judged - met;
        for (const BenchmarkTarget& target : result.targets) {
            if (const std::optional<bool> verdict = judge(target, result, all).met) {
                ++judged;
                met += *verdict ? 1 : 0;
            }
        }
        if (judged - met > missedBefore) {
            missing.push_back(result.name);
        }
    }
    return judged == 0 ? ""
                       : fmt::format("\n{} of {} targets met{}\n", met, judged,
                                     missing.empty() ? "" : "; missed in " + join(missing));
}

} // namespace seafire::cli

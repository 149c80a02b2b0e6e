#include "app/cli/profile_text.h"

#include "core/profile/comparison.h"

#include <fmt/core.h>

namespace seafire::cli {
namespace {

double mebibytes(size_t bytes) {
    return static_cast<double>(bytes) / (1 << 20);
}

Json jsonOf(const ProfileRun& run) {
    Json stages = Json::array();
    for (size_t row = 0; const StageFacts& stage : run.stages) {
        const Percentiles gpu = run.stageCost(row, &StageTiming::gpuMs);
        stages.push_back({{"name", stage.name},
                          {"node", stage.node},
                          {"subsystem", stage.subsystem},
                          {"dispatches", stage.dispatches},
                          {"gpu_ms", gpu.median},
                          {"gpu_p95_ms", gpu.p95},
                          {"gpu_p99_ms", gpu.p99},
                          {"cpu_ms", run.stageCost(row++, &StageTiming::cpuMs).median},
                          {"bytes_moved", stage.bytesMoved},
                          {"memory_bytes", stage.memoryBytes}});
    }
    // JSON writes a figure that is `untimed` as null.
    const Percentiles gpu = run.whole(&StepTiming::gpuMs);
    return {{"label", run.label},
            {"renderer", run.device},
            {"software", run.software},
            {"pipeline", run.pipeline},
            {"dispatches", run.dispatches()},
            {"gpu_ms", gpu.median},
            {"gpu_p95_ms", gpu.p95},
            {"gpu_p99_ms", gpu.p99},
            {"cpu_ms", run.whole(&StepTiming::cpuMs).median},
            {"unaccounted_gpu_ms", run.unaccountedMs(&StepTiming::gpuMs, &StageTiming::gpuMs)},
            {"timer_overhead_ms", run.timerOverheadMs()},
            {"memory_bytes", run.memoryBytes},
            {"residual", run.residual.value_or(untimed)},
            {"divergence_rms", run.divergenceRms.value_or(untimed)},
            {"stages", stages}};
}

std::string headingOf(const ProfileRun& run) {
    return fmt::format("{}\n    {} on {}{}\n    {:.1f} MiB{}\n", run.label, run.pipeline, run.device,
                       run.software ? " (software, timed by the wall clock)" : "", mebibytes(run.memoryBytes),
                       run.residual ? fmt::format(", divergence {:.3g} /s, residual {:.3g}",
                                                  run.divergenceRms.value_or(0), *run.residual)
                                    : "");
}

std::string tableOf(const ProfileRun& run) {
    constexpr std::string_view columns = "{:>12}{:>12}{:>12}{:>12}{:>11}  {}\n";
    std::string text = fmt::format(columns, "GPU ms", "p99", "CPU ms", "dispatches", "MiB moved", "stage");
    for (size_t row = 0; const StageFacts& stage : run.stages) {
        const Percentiles gpu = run.stageCost(row, &StageTiming::gpuMs);
        text += fmt::format(columns, formatMs(gpu.median), formatMs(gpu.p99),
                            formatMs(run.stageCost(row++, &StageTiming::cpuMs).median), stage.dispatches,
                            fmt::format("{:.1f}", mebibytes(stage.bytesMoved)), stage.name);
    }
    text += fmt::format(columns, formatMs(run.unaccountedMs(&StepTiming::gpuMs, &StageTiming::gpuMs)), "",
                        formatMs(run.unaccountedMs(&StepTiming::cpuMs, &StageTiming::cpuMs)), "", "",
                        "unaccounted");
    const Percentiles gpu = run.whole(&StepTiming::gpuMs);
    return text + fmt::format(columns, formatMs(gpu.median), formatMs(gpu.p99),
                              formatMs(run.whole(&StepTiming::cpuMs).median), run.dispatches(), "",
                              "whole step, stage timers off");
}

std::string cellOf(const ComparedRow& row, size_t run) {
    const std::optional<Percentiles>& cost = row.gpu[run];
    const Ratio ratio = row.ratio(run);
    if (!cost || run == 0 || ratio.verdict == Ratio::Verdict::Unavailable) {
        return cost ? formatMs(cost->median) : "-";
    }
    return fmt::format("{} x{:.2f} {}", formatMs(cost->median), ratio.value, verdictName(ratio.verdict));
}

} // namespace

Reply describeRuns(const Capture& capture) {
    Reply reply{.json = {{"renderer", capture.front().device}, {"software", capture.front().software}}};
    for (const ProfileRun& run : capture) {
        reply.json["runs"].push_back(jsonOf(run));
        reply.text += (reply.text.empty() ? "" : "\n") + headingOf(run) + tableOf(run);
    }
    return reply;
}

Reply describeComparison(const Capture& capture) {
    Reply reply;
    std::string heading;
    for (size_t index = 0; const ProfileRun& run : capture) {
        const std::optional<double> difference = velocityError(run.velocity, capture.front().velocity);
        reply.json["runs"].push_back(jsonOf(run));
        reply.json["runs"].back()["velocity_difference"] = difference.value_or(untimed);
        reply.text += fmt::format("{}: {}", ++index, headingOf(run));
        reply.text += difference && index > 1
                          ? fmt::format("    its velocity differs from the first's by {:.3g}\n", *difference)
                          : "";
        heading += fmt::format("{:<{}}", fmt::format("{}: GPU ms", index), index == 1 ? 13 : 28);
    }
    reply.text += "\n" + heading + "stage\n";
    for (const ComparedRow& row : compareStages(capture)) {
        Json cells = Json::array();
        for (size_t run = 0; run < capture.size(); ++run) {
            const Ratio ratio = row.ratio(run);
            cells.push_back({{"gpu_ms", row.gpu[run].value_or(Percentiles()).median},
                             {"cpu_ms", row.cpu[run].value_or(Percentiles()).median},
                             {"ratio", ratio.value},
                             {"ratio_low", ratio.low},
                             {"ratio_high", ratio.high},
                             {"verdict", verdictName(ratio.verdict)}});
            reply.text += fmt::format("{:<{}}", cellOf(row, run), run == 0 ? 13 : 28);
        }
        reply.json["rows"].push_back({{"name", row.name}, {"runs", cells}});
        reply.text += row.name + "\n";
    }
    return reply;
}

} // namespace seafire::cli

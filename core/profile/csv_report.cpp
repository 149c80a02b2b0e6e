#include "core/profile/reports.h"
#include "core/text.h"

#include <fmt/core.h>

#include <cmath>

namespace seafire {
namespace {

/// Spreadsheets run a cell that starts like a formula even inside quotes, unless an apostrophe leads it.
std::string textCell(const std::string& text) {
    const std::string_view start = trimmed(text).substr(0, 1);
    const bool formula = !start.empty() && std::string_view("=+-@").find(start) != std::string_view::npos;
    return (formula ? "\"'" : "\"") + replaced(text, "\"", "\"\"") + "\"";
}

std::string timeCells(const Percentiles& cost) {
    const auto cell = [](double ms) {
        return std::isnan(ms) ? std::string("unavailable") : fmt::format("{:.6f}", ms);
    };
    return join({cell(cost.median), cell(cost.p95), cell(cost.p99)}, ",");
}

} // namespace

std::string formatCsvReport(const Capture& capture) {
    std::string csv = "run,device,timing,pipeline,stage,node,subsystem,dispatches,bytes_moved,memory_bytes,"
                      "gpu_median_ms,gpu_p95_ms,gpu_p99_ms,cpu_median_ms,cpu_p95_ms,cpu_p99_ms\r\n";
    for (const ProfileRun& run : capture) {
        const auto addRow = [&](const StageFacts& stage, const Percentiles& gpu, const Percentiles& cpu) {
            csv += fmt::format("{},{},{},{},{},{},{},{},{},{},{},{}\r\n", textCell(run.label),
                               textCell(run.device), run.software ? "wall clock" : "timestamps",
                               textCell(run.pipeline), textCell(stage.name), textCell(stage.node),
                               textCell(stage.subsystem), stage.dispatches, stage.bytesMoved,
                               stage.memoryBytes, timeCells(gpu), timeCells(cpu));
        };
        StageFacts whole{
            .name = "whole step", .dispatches = run.dispatches(), .memoryBytes = run.memoryBytes};
        for (size_t row = 0; row < run.stages.size(); ++row) {
            addRow(run.stages[row], run.stageCost(row, &StageTiming::gpuMs),
                   run.stageCost(row, &StageTiming::cpuMs));
            whole.bytesMoved += run.stages[row].bytesMoved;
        }
        addRow(whole, run.whole(&StepTiming::gpuMs), run.whole(&StepTiming::cpuMs));
    }
    return csv;
}

} // namespace seafire

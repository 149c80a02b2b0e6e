#include "core/profile/trace.h"

#include "core/json.h"

#include <cmath>

namespace seafire {
namespace {

enum Lane { CpuLane = 1, GpuLane };

class TraceWriter {
public:
    void addRun(const TracedRun& run) {
        ++m_process;
        addName("process_name", 0, run.name);
        addName("thread_name", CpuLane, "CPU");
        addName("thread_name", GpuLane, "GPU");
        double gpuFreeMs = 0;
        for (const StepTiming& step : run.steps) {
            const double startMs = step.startMs - run.steps.front().startMs;
            addStep(step, CpuLane, startMs);
            gpuFreeMs = addStep(step, GpuLane, std::max(gpuFreeMs, startMs + step.cpuMs));
        }
    }

    Json events = Json::array();

private:
    void addName(const char* kind, int lane, const std::string& name) {
        events.push_back(
            {{"ph", "M"}, {"name", kind}, {"pid", m_process}, {"tid", lane}, {"args", {{"name", name}}}});
    }

    /// Both ends snap to a binary fraction, so that no rounding pushes a slice out of its parent.
    void addSlice(const std::string& name, Lane lane, double fromMs, double toMs, Json arguments) {
        const auto microseconds = [](double ms) { return std::round(ms * 1000 * 64) / 64; };
        events.push_back({{"ph", "X"},
                          {"name", name},
                          {"pid", m_process},
                          {"tid", lane},
                          {"ts", microseconds(fromMs)},
                          {"dur", microseconds(toMs) - microseconds(fromMs)},
                          {"args", std::move(arguments)}});
    }

    double addStep(const StepTiming& step, Lane lane, double startMs) {
        const double endMs = startMs + (lane == CpuLane ? step.cpuMs : step.gpuMs);
        addSlice("step", lane, startMs, endMs, {{"step", step.step}});
        double fromMs = startMs;
        for (const StageTiming& stage : step.stages) {
            const double toMs = std::min(fromMs + (lane == CpuLane ? stage.cpuMs : stage.gpuMs), endMs);
            addSlice(stage.name, lane, fromMs, toMs,
                     {{"node", stage.node}, {"dispatches", stage.dispatches}});
            fromMs = toMs;
        }
        return endMs;
    }

    int m_process = 0;
};

} // namespace

std::string formatChromeTrace(const std::string& device, const std::vector<TracedRun>& runs) {
    TraceWriter writer;
    for (const TracedRun& run : runs) {
        writer.addRun(run);
    }
    const Json trace = {
        {"displayTimeUnit", "ns"}, {"otherData", {{"device", device}}}, {"traceEvents", writer.events}};
    return trace.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace seafire

#include "core/json.h"
#include "core/profile/reports.h"

#include <cmath>

namespace seafire {
namespace {

enum Lane { CpuLane = 1, GpuLane };

class TraceWriter {
public:
    void addRun(const ProfileRun& run) {
        ++m_process;
        addName("process_name", 0, run.label + " on " + run.device);
        addName("thread_name", CpuLane, "CPU");
        addName("thread_name", GpuLane, run.software ? "GPU (software, by the wall clock)" : "GPU");
        for (const StepTiming& step : run.steps) {
            m_originMs = step.startMs - run.steps.front().startMs;
            addStep(step, CpuLane, &Slice::cpuStartMs, &Slice::cpuEndMs);
            addStep(step, GpuLane, &Slice::gpuStartMs, &Slice::gpuEndMs);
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
        const auto microseconds = [&](double ms) { return std::round((m_originMs + ms) * 1000 * 64) / 64; };
        events.push_back({{"ph", "X"},
                          {"name", name},
                          {"pid", m_process},
                          {"tid", lane},
                          {"ts", microseconds(fromMs)},
                          {"dur", microseconds(toMs) - microseconds(fromMs)},
                          {"args", std::move(arguments)}});
    }

    void addStep(const StepTiming& step, Lane lane, double Slice::*start, double Slice::*end) {
        if (step.slices.empty() || std::isnan(step.slices.front().*start)) {
            return;
        }
        const double endMs = std::max(step.slices.back().*end, lane == CpuLane ? step.cpuMs : 0);
        addSlice("step", lane, step.slices.front().*start, endMs, {{"step", step.step}});
        for (const Slice& slice : step.slices) {
            const StageTiming& stage = step.stages[slice.stage];
            addSlice(stage.name, lane, slice.*start, slice.*end, {{"node", stage.node}});
        }
    }

    int m_process = 0;
    double m_originMs = 0;
};

} // namespace

std::string formatChromeTrace(const Capture& capture) {
    TraceWriter writer;
    for (const ProfileRun& run : capture) {
        writer.addRun(run);
    }
    const Json trace = {{"displayTimeUnit", "ns"}, {"traceEvents", writer.events}};
    return compactJson(trace) + "\n";
}

} // namespace seafire

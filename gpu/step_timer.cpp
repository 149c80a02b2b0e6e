#include "gpu/step_timer.h"

#include <algorithm>
#include <chrono>

namespace seafire {
namespace {

double nowMs() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

GLint64 nanosecondsOf(const GlObject<GlKind::Query>& query) {
    GLint64 nanoseconds = 0;
    glGetQueryObjecti64v(query.name(), GL_QUERY_RESULT, &nanoseconds);
    return nanoseconds;
}

/// Substeps visit a stage several times, and it is still one row.
void addSlice(std::vector<StageTiming>& rows, const StageTiming& slice) {
    const auto row = std::find_if(rows.begin(), rows.end(), [&](const StageTiming& other) {
        return other.name == slice.name && other.node == slice.node;
    });
    if (row == rows.end()) {
        rows.push_back(slice);
        return;
    }
    row->dispatches += slice.dispatches;
    row->gpuMs += slice.gpuMs;
    row->cpuMs += slice.cpuMs;
}

} // namespace

void StepTimer::beginStep(int64_t step) {
    // A caller that never takes its timings must not hoard queries.
    constexpr size_t mostPending = 4096;
    if (m_pending.size() >= mostPending) {
        m_pending.pop_front();
    }
    m_pending.push_back({{step}});
    mark();
}

void StepTimer::endStage(const StageTiming& stage) {
    m_pending.back().timing.stages.push_back(stage);
    mark();
}

void StepTimer::endStep() {
    Pending& step = m_pending.back();
    if (step.timing.stages.empty()) {
        mark();
    }
    // Handing the commands to the GPU is part of what a step costs the CPU.
    const double before = nowMs();
    glFlush();
    step.timing.cpuMs = nowMs() - before;
}

void StepTimer::mark() {
    Mark mark;
    if (m_software) {
        mark.submittedMs = nowMs();
        glFinish();
        mark.resumedMs = nowMs();
    } else {
        if (m_spareQueries.empty()) {
            m_spareQueries.push_back(GlObject<GlKind::Query>::create(GL_TIMESTAMP));
        }
        mark.query = std::move(m_spareQueries.back());
        m_spareQueries.pop_back();
        glQueryCounter(mark.query.name(), GL_TIMESTAMP);
        mark.submittedMs = mark.resumedMs = nowMs();
    }
    m_pending.back().marks.push_back(std::move(mark));
}

double StepTimer::finishedMs(const Mark& mark, const Mark& first) const {
    constexpr double msPerNanosecond = 1e-6;
    return m_software ? mark.resumedMs - first.resumedMs
                      : static_cast<double>(nanosecondsOf(mark.query) - nanosecondsOf(first.query)) *
                            msPerNanosecond;
}

bool StepTimer::isFinished(const Pending& step) const {
    GLint available = GL_TRUE;
    if (!m_software) {
        glGetQueryObjectiv(step.marks.back().query.name(), GL_QUERY_RESULT_AVAILABLE, &available);
    }
    return available == GL_TRUE;
}

StepTiming StepTimer::resolve(Pending step) {
    StepTiming timing{step.timing.step, step.marks.front().resumedMs, 0, step.timing.cpuMs};
    for (size_t index = 1; index < step.marks.size(); ++index) {
        const double cpuMs = step.marks[index].submittedMs - step.marks[index - 1].resumedMs;
        const double finished = finishedMs(step.marks[index], step.marks.front());
        if (!step.timing.stages.empty()) {
            StageTiming& slice = step.timing.stages[index - 1];
            slice.gpuMs = finished - timing.gpuMs;
            slice.cpuMs = cpuMs;
            addSlice(timing.stages, slice);
        }
        timing.gpuMs = finished;
        timing.cpuMs += cpuMs;
    }
    for (Mark& mark : step.marks) {
        if (!m_software) {
            m_spareQueries.push_back(std::move(mark.query));
        }
    }
    return timing;
}

std::vector<StepTiming> StepTimer::take(bool wait) {
    std::vector<StepTiming> finished;
    while (!m_pending.empty() && (wait || isFinished(m_pending.front()))) {
        finished.push_back(resolve(std::move(m_pending.front())));
        m_pending.pop_front();
    }
    return finished;
}

} // namespace seafire

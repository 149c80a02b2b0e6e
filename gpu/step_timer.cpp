#include "gpu/step_timer.h"

#include <chrono>

namespace seafire {
namespace {

double nowMs() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

GLint64 resultOf(const GlObject<GlKind::Query>& query, GLenum what) {
    GLint64 result = 0;
    glGetQueryObjecti64v(query.name(), what, &result);
    return result;
}

} // namespace

StepTimer::StepTimer(bool software) : m_software(software) {
    GLint bits = 0;
    glGetQueryiv(GL_TIMESTAMP, GL_QUERY_COUNTER_BITS, &bits);
    m_hasClock = bits > 0 && !software;
}

void StepTimer::beginStep(int64_t step) {
    // A caller that never takes its timings must not hoard queries.
    constexpr size_t mostPending = 4096;
    if (m_pending.size() >= mostPending) {
        m_pending.pop_front();
    }
    m_pending.push_back({step});
    stamp();
}

void StepTimer::endStage(const StageTiming& stage) {
    m_pending.back().runs.push_back(stage);
    stamp();
}

void StepTimer::endStep() {
    if (m_pending.back().runs.empty()) {
        stamp();
    }
    // Handing the commands to the GPU is part of what a step costs the CPU.
    const double before = nowMs();
    glFlush();
    m_pending.back().flushMs = nowMs() - before;
}

void StepTimer::stamp() {
    Pending& step = m_pending.back();
    const double submitted = nowMs();
    step.stamps.push_back({submitted, submitted});
    if (m_software) {
        glFinish();
        step.stamps.back().resumedMs = step.stamps.back().gpuMs = nowMs();
    } else if (m_hasClock) {
        if (m_spareQueries.empty()) {
            m_spareQueries.push_back(Query::create(GL_TIMESTAMP));
        }
        step.queries.push_back(std::move(m_spareQueries.back()));
        m_spareQueries.pop_back();
        glQueryCounter(step.queries.back().name(), GL_TIMESTAMP);
    }
}

std::vector<StepTiming> StepTimer::take(bool wait) {
    constexpr double msPerNanosecond = 1e-6;
    std::vector<StepTiming> finished;
    for (; !m_pending.empty(); m_pending.pop_front()) {
        Pending& step = m_pending.front();
        if (!wait && !step.queries.empty() &&
            resultOf(step.queries.back(), GL_QUERY_RESULT_AVAILABLE) == GL_FALSE) {
            break;
        }
        for (size_t index = 0; index < step.queries.size(); ++index) {
            // Some GPUs count from 1970, which would leave a double too few digits for nanoseconds.
            const GLint64 nanoseconds = resultOf(step.queries[index], GL_QUERY_RESULT);
            m_epoch = m_epoch.value_or(nanoseconds);
            step.stamps[index].gpuMs = static_cast<double>(nanoseconds - *m_epoch) * msPerNanosecond;
            m_spareQueries.push_back(std::move(step.queries[index]));
        }
        finished.push_back(m_resolver.resolve(step.step, step.runs, step.stamps, step.flushMs));
    }
    return finished;
}

} // namespace seafire

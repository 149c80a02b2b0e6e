#include "ui/timeline/cost_log.h"

#include <array>
#include <cmath>

namespace seafire {
namespace {

constexpr std::array sliceTimes = {&Slice::cpuStartMs, &Slice::cpuEndMs, &Slice::gpuStartMs,
                                   &Slice::gpuEndMs};

template <typename... Figures>
std::vector<float> rowOf(Figures... figures) {
    return {static_cast<float>(figures)...};
}

bool sameWork(const ProfileRun& a, const ProfileRun& b) {
    const auto same = [](const StageFacts& x, const StageFacts& y) {
        return x.name == y.name && x.nodes == y.nodes && x.dispatches == y.dispatches &&
               x.bytesMoved == y.bytesMoved;
    };
    return a.pipeline == b.pipeline &&
           std::equal(a.stages.begin(), a.stages.end(), b.stages.begin(), b.stages.end(), same);
}

std::optional<double> medianOfKnown(const Series& series, size_t column, StepSpan span, size_t most) {
    std::vector<double> samples;
    for (const size_t row : series.sample(span, most)) {
        if (std::isfinite(series.at(row, column))) {
            samples.push_back(series.at(row, column));
        }
    }
    return samples.empty() ? std::nullopt : std::optional(percentilesOf(std::move(samples)).median);
}

} // namespace

void CostLog::describe(ProfileRun subject) {
    if (!sameWork(subject, m_subject)) {
        clear();
    }
    m_subject = std::move(subject);
}

void CostLog::clear() {
    for (Series* series : {&m_staged, &m_totals, &m_pictures, &m_interface, &m_health}) {
        series->dropFrom(0);
    }
}

void CostLog::add(const StepTiming& timing) {
    if (const std::optional<StepSpan> all = extent(); all && timing.step <= all->last) {
        for (Series* series : {&m_staged, &m_totals, &m_pictures, &m_interface, &m_health}) {
            series->dropFrom(timing.step);
        }
    }
    std::vector<float> row = rowOf(timing.gpuMs, timing.cpuMs);
    if (timing.stages.empty()) {
        m_totals.add(timing.step, row, timing.startMs);
        return;
    }
    const auto same = [](const StageTiming& timed, const StageFacts& facts) {
        return timed.name == facts.name && timed.dispatches == facts.dispatches;
    };
    if (!std::equal(timing.stages.begin(), timing.stages.end(), m_subject.stages.begin(),
                    m_subject.stages.end(), same)) {
        return;
    }
    m_sliceStages.clear();
    for (const Slice& slice : timing.slices) {
        m_sliceStages.push_back(slice.stage);
        for (const auto time : sliceTimes) {
            row.push_back(static_cast<float>(slice.*time));
        }
    }
    m_staged.add(timing.step, row, timing.startMs);
}

void CostLog::addDraw(const StepTiming& draw, bool landscape) {
    std::array<float, 4> row{};
    if (const size_t last = m_pictures.size() - 1;
        !m_pictures.empty() && m_pictures.step(last) == draw.step) {
        for (size_t column = 0; column < row.size(); ++column) {
            row[column] = m_pictures.at(last, column);
        }
    }
    row[landscape ? LandscapeGpu : PanelsGpu] += static_cast<float>(draw.gpuMs);
    row[landscape ? LandscapeCpu : PanelsCpu] += static_cast<float>(draw.cpuMs);
    m_pictures.add(draw.step, row);
}

void CostLog::addInterface(int64_t step, double cpuMs) {
    m_interface.add(step, rowOf(cpuMs));
}

void CostLog::addHealth(int64_t step, double residual, double courant, double divergence) {
    m_health.add(step, rowOf(residual, courant, divergence));
}

std::optional<StepSpan> CostLog::extent() const {
    if (m_staged.empty()) {
        return std::nullopt;
    }
    const int64_t lastTotal = m_totals.empty() ? 0 : m_totals.step(m_totals.size() - 1);
    return StepSpan{m_staged.step(0), std::max(m_staged.step(m_staged.size() - 1), lastTotal)};
}

StepTiming CostLog::timing(size_t row) const {
    StepTiming step{m_staged.step(row), m_staged.startMs(row), m_staged.at(row, Gpu), m_staged.at(row, Cpu)};
    step.stages.reserve(m_subject.stages.size());
    step.slices.reserve(m_sliceStages.size());
    for (const StageFacts& stage : m_subject.stages) {
        step.stages.push_back({stage.name, stage.node, stage.dispatches});
    }
    size_t column = Cpu + 1;
    for (const int stage : m_sliceStages) {
        Slice& slice = step.slices.emplace_back(Slice{stage});
        for (const auto time : sliceTimes) {
            slice.*time = m_staged.at(row, column++);
        }
        step.stages[stage].cpuMs += slice.cpuEndMs - slice.cpuStartMs;
        step.stages[stage].gpuMs += slice.gpuEndMs - slice.gpuStartMs;
    }
    return step;
}

ProfileRun CostLog::run(StepSpan span, size_t most) const {
    ProfileRun run = m_subject;
    for (const size_t row : m_staged.sample(span, most)) {
        run.steps.push_back(timing(row));
    }
    for (const size_t row : m_totals.sample(span, most)) {
        run.totals.push_back(
            {m_totals.step(row), m_totals.startMs(row), m_totals.at(row, Gpu), m_totals.at(row, Cpu)});
    }
    run.residual = medianOfKnown(m_health, Residual, span, most);
    run.divergenceRms = medianOfKnown(m_health, Divergence, span, most);
    return run;
}

Percentiles percentilesOf(const Series& series, size_t column, StepSpan span, size_t most) {
    std::vector<double> samples;
    for (const size_t row : series.sample(span, most)) {
        samples.push_back(series.at(row, column));
    }
    return percentilesOf(std::move(samples));
}

} // namespace seafire

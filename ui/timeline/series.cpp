#include "ui/timeline/series.h"

#include <algorithm>

namespace seafire {

void Series::add(int64_t step, std::span<const float> figures, double startMs) {
    dropFrom(figures.size() == m_width ? step : 0);
    m_width = figures.size();
    if ((size() + 1) * (sizeof(Key) + m_width * sizeof(float)) > m_roomBytes && !empty()) {
        dropOldest();
    }
    if (empty() || m_keys.back().step / blockSteps != step / blockSteps) {
        m_blocks.emplace_back();
    }
    m_keys.push_back({step, startMs});
    m_figures.insert(m_figures.end(), figures.begin(), figures.end());
    m_blocks.back() = summarise(size() - 1);
}

void Series::dropFrom(int64_t step) {
    if (empty() || m_keys.back().step < step) {
        return;
    }
    m_keys.resize(rowFrom(step));
    m_figures.resize(size() * m_width);
    while (!m_blocks.empty() &&
           (empty() || m_blocks.back()[0].step / blockSteps > m_keys.back().step / blockSteps)) {
        m_blocks.pop_back();
    }
    if (!empty()) {
        m_blocks.back() = summarise(size() - 1);
    }
}

void Series::dropOldest() {
    const int64_t block = step(0) / blockSteps;
    m_keys.pop_front();
    m_figures.erase(m_figures.begin(), m_figures.begin() + static_cast<ptrdiff_t>(m_width));
    ++m_dropped;
    if (!empty() && step(0) / blockSteps == block) {
        m_blocks.front() = summarise(0);
    } else {
        m_blocks.pop_front();
    }
}

Series::Peak Series::peakAt(size_t row, size_t column) const {
    return {step(row), row + m_dropped, column < m_width ? at(row, column) : 0};
}

Series::Block Series::summarise(size_t row) const {
    const int64_t index = step(row) / blockSteps;
    while (row > 0 && step(row - 1) / blockSteps == index) {
        --row;
    }
    Block block = {peakAt(row, 0), peakAt(row, 1)};
    while (++row < size() && step(row) / blockSteps == index) {
        for (size_t column = 0; column < block.size(); ++column) {
            block[column] = std::ranges::max(block[column], peakAt(row, column), {}, &Peak::figure);
        }
    }
    return block;
}

size_t Series::rowFrom(int64_t step) const {
    return std::ranges::lower_bound(m_keys, step, {}, &Key::step) - m_keys.begin();
}

std::vector<size_t> Series::sample(StepSpan span, size_t most) const {
    const size_t begin = rowFrom(span.first);
    const size_t count = rowFrom(span.last + 1) - begin;
    std::vector<size_t> rows(std::min(count, most));
    for (size_t index = 0; index < rows.size(); ++index) {
        rows[index] = begin + index * count / rows.size();
    }
    return rows;
}

std::vector<size_t> Series::peaks(StepSpan span, int64_t group, size_t column) const {
    std::vector<size_t> rows;
    Peak best;
    const auto consider = [&](const Peak& peak) {
        if (rows.empty() || peak.step / group != best.step / group) {
            rows.emplace_back();
            best = peak;
        }
        best = std::ranges::max(best, peak, {}, &Peak::figure);
        rows.back() = best.serial - m_dropped;
    };
    const int64_t first = span.first / group * group;
    const auto reached = [&](int64_t step) { return step / group <= span.last / group; };
    if (group % blockSteps == 0) {
        for (const Block& block : m_blocks) {
            if (const Peak& peak = block.at(column); first <= peak.step && reached(peak.step)) {
                consider(peak);
            }
        }
    } else {
        for (size_t row = rowFrom(first); row < size() && reached(step(row)); ++row) {
            consider(peakAt(row, column));
        }
    }
    return rows;
}

} // namespace seafire

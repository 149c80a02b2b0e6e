#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <limits>
#include <span>
#include <vector>

namespace seafire {

/// Steps from `first` to `last`, both included. By default, all.
struct StepSpan {
    int64_t first = 0;
    int64_t last = std::numeric_limits<int64_t>::max() - 1;

    [[nodiscard]] int64_t length() const { return last - first + 1; }
    bool operator==(const StepSpan&) const = default;
};

/// Rows of figures in rising order of step. The oldest make way once the rows fill their room.
class Series {
public:
    explicit Series(size_t roomBytes) : m_roomBytes(roomBytes) {}

    /// A step that is not the latest, as after a seek back, replaces all from there on. Rows of another width
    /// are dropped.
    void add(int64_t step, std::span<const float> figures, double startMs = 0) {
        m_keys.resize(figures.size() == m_width ? rowFrom(step) : 0);
        m_width = figures.size();
        m_figures.resize(size() * m_width);
        if ((size() + 1) * (sizeof(Key) + m_width * sizeof(float)) > m_roomBytes && !empty()) {
            m_keys.pop_front();
            m_figures.erase(m_figures.begin(), m_figures.begin() + static_cast<ptrdiff_t>(m_width));
        }
        m_keys.push_back({step, startMs});
        m_figures.insert(m_figures.end(), figures.begin(), figures.end());
    }

    void dropFrom(int64_t step) {
        m_keys.resize(rowFrom(step));
        m_figures.resize(size() * m_width);
    }

    [[nodiscard]] size_t size() const { return m_keys.size(); }
    [[nodiscard]] bool empty() const { return m_keys.empty(); }
    [[nodiscard]] int64_t step(size_t row) const { return m_keys[row].step; }
    [[nodiscard]] double startMs(size_t row) const { return m_keys[row].startMs; }
    [[nodiscard]] float at(size_t row, size_t column) const { return m_figures[row * m_width + column]; }

    /// The first row at or after a step, or size().
    [[nodiscard]] size_t rowFrom(int64_t step) const {
        const auto before = [step](const Key& key) { return key.step < step; };
        return std::partition_point(m_keys.begin(), m_keys.end(), before) - m_keys.begin();
    }

    /// The rows in a span, evenly thinned to `most`.
    [[nodiscard]] std::vector<size_t> sample(StepSpan span, size_t most) const {
        const size_t begin = rowFrom(span.first);
        const size_t count = rowFrom(span.last + 1) - begin;
        std::vector<size_t> rows(std::min(count, most));
        for (size_t index = 0; index < rows.size(); ++index) {
            rows[index] = begin + index * count / rows.size();
        }
        return rows;
    }

    /// From each `group` steps of a span, the row that is greatest in a column. Groups start at multiples of
    /// their size, so that a scrolling plot does not shimmer.
    [[nodiscard]] std::vector<size_t> peaks(StepSpan span, int64_t group, size_t column) const {
        std::vector<size_t> rows;
        const size_t end = rowFrom(span.last + 1);
        for (size_t row = rowFrom(span.first / group * group); row < end;) {
            const size_t next = rowFrom((step(row) / group + 1) * group);
            size_t peak = row;
            // An iterator, since indexing a deque afresh for each of an hour's rows is slow.
            auto figure = m_figures.begin() + static_cast<ptrdiff_t>(row * m_width + column);
            for (float most = *figure; ++row < next;) {
                figure += static_cast<ptrdiff_t>(m_width);
                if (*figure > most) {
                    most = *figure;
                    peak = row;
                }
            }
            rows.push_back(peak);
        }
        return rows;
    }

private:
    struct Key {
        int64_t step = 0;
        double startMs = 0;
    };

    size_t m_roomBytes;
    size_t m_width = 0;
    std::deque<Key> m_keys;
    std::deque<float> m_figures;
};

} // namespace seafire

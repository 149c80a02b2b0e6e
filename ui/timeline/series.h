#pragma once

#include <array>
#include <cstddef>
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
    /// peaks() takes little time for groups that are multiples of this many steps.
    static constexpr int64_t blockSteps = 64;

    explicit Series(size_t roomBytes) : m_roomBytes(roomBytes) {}

    /// A step that is not the latest, as after a seek back, replaces all from there on. Rows of another width
    /// are dropped.
    void add(int64_t step, std::span<const float> figures, double startMs = 0);
    void dropFrom(int64_t step);

    [[nodiscard]] size_t size() const { return m_keys.size(); }
    [[nodiscard]] bool empty() const { return m_keys.empty(); }
    [[nodiscard]] int64_t step(size_t row) const { return m_keys[row].step; }
    [[nodiscard]] double startMs(size_t row) const { return m_keys[row].startMs; }
    [[nodiscard]] float at(size_t row, size_t column) const { return m_figures[row * m_width + column]; }

    /// The first row at or after a step, or size().
    [[nodiscard]] size_t rowFrom(int64_t step) const;
    /// The rows in a span, evenly thinned to `most`.
    [[nodiscard]] std::vector<size_t> sample(StepSpan span, size_t most) const;
    /// From each `group` steps of a span, the row that is greatest in one of the first two columns. Groups
    /// start at multiples of their size, so that a scrolling plot does not shimmer.
    [[nodiscard]] std::vector<size_t> peaks(StepSpan span, int64_t group, size_t column) const;

private:
    struct Key {
        int64_t step = 0;
        double startMs = 0;
    };

    struct Peak {
        int64_t step = 0;
        size_t serial = 0; ///< Its row, counting those that have made way.
        float figure = 0;
    };

    /// The peaks of the first two columns among `blockSteps` steps, so that an hour need not be searched.
    using Block = std::array<Peak, 2>;

    [[nodiscard]] Peak peakAt(size_t row, size_t column) const;
    /// Of the block that holds a row.
    [[nodiscard]] Block summarise(size_t row) const;
    void dropOldest();

    size_t m_roomBytes;
    size_t m_width = 0;
    std::deque<Key> m_keys;
    std::deque<float> m_figures;
    std::deque<Block> m_blocks;
    size_t m_dropped = 0;
};

} // namespace seafire

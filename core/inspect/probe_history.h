#pragma once

#include <cstddef>
#include <cstdint>
#include <map>

namespace seafire {

/// The newest values that were read at one cell, by step.
class ProbeHistory {
public:
    static constexpr std::size_t capacity = 240;

    /// Later steps are forgotten, since after a seek or a reset they may turn out otherwise.
    void add(int64_t step, float value) {
        m_values.erase(m_values.lower_bound(step), m_values.end());
        m_values[step] = value;
        if (m_values.size() > capacity) {
            m_values.erase(m_values.begin());
        }
    }

    void clear() { m_values.clear(); }
    [[nodiscard]] const std::map<int64_t, float>& values() const { return m_values; }

private:
    std::map<int64_t, float> m_values;
};

} // namespace seafire

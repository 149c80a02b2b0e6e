#pragma once

#include "core/plan/builder.h"

namespace seafire {

/// The passes of conjugate gradients that visit the live cells and add up what they find, in a fixed order.
class Sweeps {
public:
    /// The values of AFTER in kernels/flip/conclude.glsl.
    enum Moment { AfterBeginning, AfterProducts, AfterImproving, AfterWholeTurn };
    /// See kernels/flip/progress.glsl.
    static constexpr int progressLength = 5;

    /// `live` is the array by which kernels/flip/live.glsl tells the cells to visit.
    Sweeps(const NodeBuilder& node, const std::string& name, int threads, Access live, Access progress)
        : m_groups((threads - 1) / groupThreads + 1), m_live(std::move(live)),
          m_progress(std::move(progress)), m_parts{"parts",
                                                   node.scratchArray(name, {m_groups, 1, 1}, Format::RG32F)} {
    }

    void append(PassWriter& step, const std::string& kernel, std::vector<Access> reads,
                std::vector<Access> writes, Moment moment) const {
        reads.insert(reads.end(), {m_live, m_progress});
        writes.push_back(m_parts);
        step.each(kernel, m_groups * groupThreads, std::move(reads), std::move(writes));
        step.each("flip/conclude", groupThreads, {m_parts}, {m_progress}, {{"AFTER", moment}});
    }

private:
    static constexpr int groupThreads = 256;

    int m_groups = 0;
    Access m_live;
    Access m_progress;
    Access m_parts;
};

} // namespace seafire

#pragma once

#include "core/plan/builder.h"

namespace seafire {

/// An array of whole numbers, and the means to replace each with the sum of those before it.
class PrefixSum {
public:
    PrefixSum(const NodeBuilder& node, const std::string& name, int count);

    /// The array, which kernels know by its `name`.
    [[nodiscard]] Access array() const { return {m_name, m_tiers.front().field}; }
    void append(PassWriter& writer) const;

private:
    struct Tier {
        FieldId field = 0;
        int count = 0;
    };

    [[nodiscard]] int chunksIn(int count) const { return (count + m_chunk - 1) / m_chunk; }

    std::string m_name;
    bool m_tiled; ///< A work group takes each chunk. Otherwise a thread does.
    int m_chunk;
    std::vector<Tier> m_tiers; ///< Each holds the sums of chunks of the one before.
};

} // namespace seafire

#pragma once

#include "core/plan/builder.h"

namespace seafire {

/// An array of whole numbers, and the means to replace each with the sum of those before it.
class PrefixSum {
public:
    PrefixSum(const NodeBuilder& node, const std::string& name, int count);

    [[nodiscard]] FieldId field() const { return m_tiers.front().field; }
    void append(PassWriter& writer) const;

private:
    struct Tier {
        FieldId field = 0;
        int count = 0;
    };

    std::vector<Tier> m_tiers; ///< Each holds the sums of chunks of the one before.
};

} // namespace seafire

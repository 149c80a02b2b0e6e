#include "core/solvers/particles/prefix_sum.h"

namespace seafire {
namespace {

constexpr int chunk = 32;

int chunksIn(int count) {
    return (count + chunk - 1) / chunk;
}

} // namespace

PrefixSum::PrefixSum(const NodeBuilder& node, const std::string& name, int count) {
    m_tiers.push_back({node.scratchArray(name, {count, 1, 1}, Format::R32I), count});
    while (count > chunk) {
        count = chunksIn(count);
        const std::string tier = name + std::to_string(m_tiers.size());
        m_tiers.push_back({node.scratchArray(tier, {count, 1, 1}, Format::R32I), count});
    }
}

void PrefixSum::append(PassWriter& writer) const {
    const auto pass = [&](const std::string& kernel, const Tier& tier, std::vector<Access> reads,
                          std::vector<Access> writes) {
        // Small groups, since there are few threads to spread over the GPU.
        writer.compute(kernel, {chunksIn(tier.count), 1, 1}, {64, 1, 1}, std::move(reads), std::move(writes),
                       {{"CHUNK", chunk}, {"COUNT", tier.count}});
    };
    const size_t last = m_tiers.size() - 1;
    for (size_t i = 0; i < last; ++i) {
        pass("particles/scan_up", m_tiers[i], {{"counts", m_tiers[i].field}},
             {{"sums", m_tiers[i + 1].field}});
    }
    pass("particles/scan_down", m_tiers[last], {}, {{"counts", m_tiers[last].field}});
    for (size_t i = last; i-- > 0;) {
        pass("particles/scan_down", m_tiers[i], {{"sums", m_tiers[i + 1].field}},
             {{"counts", m_tiers[i].field}});
    }
}

} // namespace seafire

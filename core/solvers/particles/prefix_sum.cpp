#include "core/solvers/particles/prefix_sum.h"

namespace seafire {
namespace {

constexpr int threadChunk = 32;
constexpr int groupThreads = 256;

} // namespace

PrefixSum::PrefixSum(const NodeBuilder& node, const std::string& name, int count)
    : m_name(name), m_tiled(node.options().pipeline == Pipeline::Tuned),
      m_chunk(m_tiled ? 4 * groupThreads : threadChunk) {
    m_tiers.push_back({node.scratchArray(name, {count, 1, 1}, Format::R32I), count});
    while (count > m_chunk) {
        count = chunksIn(count);
        const std::string tier = name + std::to_string(m_tiers.size());
        m_tiers.push_back({node.scratchArray(tier, {count, 1, 1}, Format::R32I), count});
    }
}

void PrefixSum::append(PassWriter& writer) const {
    const auto pass = [&](bool up, const Tier& tier, std::vector<Access> reads, std::vector<Access> writes) {
        const std::string kernel = m_tiled ? "scan_tiled" : up ? "scan_up" : "scan_down";
        // Otherwise small groups, since there are few threads to spread over the GPU.
        const int group = m_tiled ? groupThreads : 64;
        writer.compute("particles/" + kernel, {chunksIn(tier.count) * (m_tiled ? group : 1), 1, 1},
                       {group, 1, 1}, std::move(reads), std::move(writes),
                       {{"CHUNK", m_chunk}, {"COUNT", tier.count}, {"UP", up ? 1 : 0}});
    };
    const size_t last = m_tiers.size() - 1;
    for (size_t i = 0; i < last; ++i) {
        pass(true, m_tiers[i], {{"counts", m_tiers[i].field}}, {{"sums", m_tiers[i + 1].field}});
    }
    pass(false, m_tiers[last], {}, {{"counts", m_tiers[last].field}});
    for (size_t i = last; i-- > 0;) {
        pass(false, m_tiers[i], {{"sums", m_tiers[i + 1].field}}, {{"counts", m_tiers[i].field}});
    }
}

} // namespace seafire

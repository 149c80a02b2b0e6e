#include "core/media/edge_tally.h"

#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <numeric>

namespace seafire {

EdgeTally::EdgeTally(std::span<const glm::dvec3> points, size_t corners) : m_joined(points.size()) {
    m_edges.reserve(corners);
    // Open addressing: for millions of points, a sort or a map of nodes costs as much as the parsing.
    constexpr uint32_t vacant = ~0U;
    std::vector<uint32_t> table(std::bit_ceil(2 * points.size()), vacant);
    const size_t mask = table.size() - 1;
    // Hashing comes first, so that the probes' cache misses can overlap.
    std::vector<uint32_t> slots(points.size());
    std::transform(points.begin(), points.end(), slots.begin(), [&](glm::dvec3 point) {
        point += 0.0; // Gives -0 the bits of 0.
        return XXH3_64bits(&point, sizeof point) & mask;
    });
    for (uint32_t vertex = 0; vertex < points.size(); ++vertex) {
        size_t slot = slots[vertex];
        while (table[slot] != vacant && points[table[slot]] != points[vertex]) {
            slot = (slot + 1) & mask;
        }
        table[slot] = std::min(table[slot], vertex);
        m_joined[vertex] = table[slot];
    }
}

void EdgeTally::addFace(std::span<const uint32_t> vertices) {
    uint32_t from = m_joined[vertices.back()];
    for (const uint32_t vertex : vertices) {
        const uint32_t to = m_joined[vertex];
        if (from != to) {
            m_edges.emplace_back(std::minmax(from, to));
        }
        from = to;
    }
}

EdgeTally::Counts EdgeTally::count() const {
    // A counting sort by the lower end leaves a handful of higher ends to compare at each vertex.
    std::vector<uint32_t> starts(m_joined.size() + 1);
    for (const auto& [lower, higher] : m_edges) {
        ++starts[lower];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<uint32_t> ends(m_edges.size());
    for (const auto& [lower, higher] : m_edges) {
        ends[--starts[lower]] = higher;
    }

    Counts counts;
    for (size_t vertex = 0; vertex < m_joined.size(); ++vertex) {
        auto edge = ends.begin() + starts[vertex];
        const auto last = ends.begin() + starts[vertex + 1];
        std::sort(edge, last);
        while (edge != last) {
            const auto next = std::upper_bound(edge, last, *edge);
            counts.open += next - edge == 1 ? 1 : 0;
            counts.nonManifold += next - edge > 2 ? 1 : 0;
            edge = next;
        }
    }
    return counts;
}

} // namespace seafire

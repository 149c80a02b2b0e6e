#pragma once

#include "core/scene/box.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cstdint>
#include <utility>
#include <vector>

namespace seafire {

/// One for each node of a lattice.
using Flags = std::vector<uint8_t>;

/// The corners of a box's cells, numbered as a volume's values are. Its lengths are in cells.
class Lattice {
public:
    /// Bits for the box's faces, as gravity sees them.
    static constexpr unsigned firstSides = 0x3; ///< Two that face each other.
    static constexpr unsigned secondSides = 0xC;
    static constexpr unsigned sides = firstSides | secondSides;
    static constexpr unsigned floor = 0x10;
    static constexpr unsigned top = 0x20;

    explicit Lattice(const Box& box)
        : m_size(box.cells + 1), m_strides(1, m_size.x, m_size.x * m_size.y),
          m_up(glm::vec3(0, 1, 0) * box.axes) {
        const glm::vec3 lean = glm::abs(m_up);
        m_upAxis = lean.y >= lean.x && lean.y >= lean.z ? 1 : lean.x >= lean.z ? 0 : 2;
    }

    [[nodiscard]] glm::ivec3 size() const { return m_size; }
    [[nodiscard]] int count() const { return m_strides.z * m_size.z; }
    [[nodiscard]] int stride(int axis) const { return m_strides[axis]; }
    [[nodiscard]] int nodeAt(glm::ivec3 place) const {
        return place.x + place.y * m_strides.y + place.z * m_strides.z;
    }
    [[nodiscard]] glm::ivec3 placeOf(int node) const {
        return {node % m_size.x, node % m_strides.z / m_size.x, node / m_strides.z};
    }

    /// The world's y in the box's own axes, and the axis that is nearest to it.
    [[nodiscard]] glm::vec3 up() const { return m_up; }
    [[nodiscard]] int upAxis() const { return m_upAxis; }
    /// Above the box's own zero.
    [[nodiscard]] float heightOf(int node) const { return glm::dot(glm::vec3(placeOf(node)), m_up); }

    /// The faces that a node lies on.
    [[nodiscard]] unsigned facesOf(int node) const {
        const glm::ivec3 place = placeOf(node);
        const auto ends = [&](int axis, bool reversed) {
            const unsigned low = place[axis] == 0 ? 1 : 0;
            const unsigned high = place[axis] == m_size[axis] - 1 ? 1 : 0;
            return reversed ? high | low << 1U : low | high << 1U;
        };
        return ends((m_upAxis + 1) % 3, false) | ends((m_upAxis + 2) % 3, false) << 2U |
               ends(m_upAxis, m_up[m_upAxis] < 0) << 4U;
    }

    /// Calls `visit` with each of up to six neighbours, and the axis along which it lies.
    template <typename Visit>
    void eachNeighbour(int node, const Visit& visit) const {
        const glm::ivec3 place = placeOf(node);
        for (int axis = 0; axis < 3; ++axis) {
            if (place[axis] > 0) {
                visit(node - m_strides[axis], axis);
            }
            if (place[axis] + 1 < m_size[axis]) {
                visit(node + m_strides[axis], axis);
            }
        }
    }

    /// Calls `visit` with the number and the place of each node between two corners.
    template <typename Visit>
    void eachWithin(glm::vec3 least, glm::vec3 greatest, const Visit& visit) const {
        const glm::ivec3 first = glm::clamp(glm::ceil(least), glm::vec3(0), glm::vec3(m_size));
        const glm::ivec3 last = glm::clamp(glm::floor(greatest), glm::vec3(-1), glm::vec3(m_size - 1));
        for (int z = first.z; z <= last.z; ++z) {
            for (int y = first.y; y <= last.y; ++y) {
                for (int x = first.x; x <= last.x; ++x) {
                    visit(nodeAt({x, y, z}), glm::vec3(x, y, z));
                }
            }
        }
    }

    /// Spreads breadth first from `nodes`, to which it adds each neighbour that `enters(from, to, axis)`
    /// accepts. That must accept a node only once.
    template <typename Enters>
    void flood(std::vector<int>& nodes, const Enters& enters) const {
        for (size_t next = 0; next < nodes.size(); ++next) {
            const int from = nodes[next];
            eachNeighbour(from, [&](int to, int axis) {
                if (enters(from, to, axis)) {
                    nodes.push_back(to);
                }
            });
        }
    }

private:
    glm::ivec3 m_size;
    glm::ivec3 m_strides;
    glm::vec3 m_up;
    int m_upAxis = 1;
};

/// Nodes that are joined along the lattice's edges.
struct Region {
    std::vector<int> nodes;
    unsigned faces = 0; ///< Those of the box that it touches.
};

inline std::vector<Region> regionsOf(const Lattice& lattice, Flags members) {
    std::vector<Region> regions;
    for (int node = 0; node < lattice.count(); ++node) {
        if (std::exchange(members[node], 0) != 0) {
            Region& region = regions.emplace_back(Region{{node}});
            lattice.flood(region.nodes, [&](int, int to, int) { return std::exchange(members[to], 0) != 0; });
            for (const int member : region.nodes) {
                region.faces |= lattice.facesOf(member);
            }
        }
    }
    return regions;
}

inline void mark(Flags& flags, const std::vector<int>& nodes) {
    for (const int node : nodes) {
        flags[node] = 1;
    }
}

} // namespace seafire
